// What the templates share. A string from the data is always set as text.

#let data = json("data.json")
#let typeface = ("Libertinus Serif", "DejaVu Sans Mono")
#let faint = luma(70)
#let note(value) = [#metadata(value)<note>]
#let count-pages() = context note((pages: here().page()))

#let inline(parts) = for part in parts {
  if type(part) == str { part } else if part.is == "strong" { strong(inline(part.parts)) } else if part.is == "em" {
    emph(inline(part.parts))
  } else if part.is == "code" { raw(part.text) } else if part.is == "break" { linebreak() } else if part.is == "icon" {
    box(image(part.file, height: 1em), baseline: 0.15em)
  } else if part.is == "image" {
    layout(room => {
      let natural = measure(image(part.file))
      let scale = calc.min(1, room.width / natural.width, 9cm / natural.height)
      align(center, image(part.file, width: natural.width * scale, alt: part.text))
    })
  }
}

// It takes the largest size at which no word is wider than its column.
#let data-table(node) = layout(room => {
  let words(part) = if type(part) == str { part.split(" ") } else { part.at("parts", default: ()).map(words).flatten() }
  let columns = range(node.align.len()).map(at => node.rows.map(row => row.at(at)))
  let least = columns.map(cells => {
    let longest = cells.flatten().map(words).flatten().sorted(key: word => -word.len())
    calc.max(1em.to-absolute(), ..longest.slice(0, calc.min(4, longest.len())).map(word => measure(strong(word)).width))
  })
  let most = columns.map(cells => calc.max(..cells.map(cell => measure(strong(inline(cell))).width)))
  let inset = 3pt
  let free = room.width - 2 * inset * columns.len()
  let size = calc.min(0.9, free / least.sum())
  let extra = least.zip(most).map(((low, high)) => calc.max(high - low, 0pt) * size)
  let share = calc.min(1, (free - least.sum() * size) / calc.max(extra.sum(), 1pt))
  set text(size: size * 1em)
  set par(justify: false, leading: 0.45em)
  block(breakable: node.rows.len() > 10, table(
    columns: least.zip(extra).map(((low, more)) => low * size + more * share + 2 * inset),
    align: node.align.map(side => if side == "right" { right } else { left }),
    inset: (x: inset, y: 0.36em),
    stroke: (_, y) => (bottom: if y == 0 { 0.7pt } else { 0.3pt + luma(170) }),
    table.header(..node.rows.first().map(cell => strong(inline(cell)))),
    ..node.rows.slice(1).map(row => row.map(cell => table.cell(breakable: false, inline(cell)))).flatten(),
  ))
})

#let legend(keys, columns) = {
  set text(size: 0.88em)
  set par(justify: false, leading: 0.4em)
  let entry(key) = grid(columns: (1.9em, 1fr), column-gutter: 0.35em, align: left + horizon, image(key.file, width: 1.9em), key.text)
  grid(columns: (1fr,) * columns, column-gutter: 0.9em, row-gutter: 0.2em, ..keys.map(entry))
}

// As large as it needs to be, and no higher than `tallest`.
#let board(map, tallest) = layout(room => {
  let width = calc.min(room.width, tallest * map.width / map.height, map.width * 0.27mm)
  block(breakable: false, sticky: true, width: 100%, below: 0.3em, align(center, image(map.file, width: width, alt: "The board")))
  block(breakable: map.keys.len() > 32, legend(map.keys, calc.max(1, int(room.width / 44mm))))
})

#let blocks(nodes) = for node in nodes {
  if node.is == "heading" { heading(level: node.level, inline(node.parts)) } else if node.is == "paragraph" {
    inline(node.parts)
    parbreak()
  } else if node.is == "list" { list(..node.items.map(blocks)) } else if node.is == "numbered" {
    enum(start: node.start, ..node.items.map(blocks))
  } else if node.is == "table" { data-table(node) } else if node.is == "quote" {
    block(width: 100%, fill: luma(242), stroke: (left: 1.5pt + faint), inset: 0.6em, text(0.95em, blocks(node.nodes)))
  } else if node.is == "code" { raw(node.text, block: true) } else if node.is == "rule" {
    line(length: 100%, stroke: 0.5pt)
  } else if node.is == "board" and data.map != none {
    // A large map needs the page's whole width.
    if data.columns > 1 and data.map.width > 480 {
      place(auto, float: true, scope: "parent", board(data.map, 150mm))
    } else { board(data.map, 120mm) }
  }
}

#let house-style(body) = {
  set document(title: data.title, date: none)
  set text(font: typeface, size: data.size * 1pt, lang: "en", hyphenate: false)
  set par(leading: 0.52em, spacing: 0.8em)
  set list(spacing: 0.62em, body-indent: 0.45em)
  set enum(spacing: 0.62em, body-indent: 0.45em)
  show heading.where(level: 2): it => block(
    sticky: true, width: 100%, above: 1.3em, below: 0.65em, stroke: (bottom: 0.8pt), inset: (bottom: 0.3em),
    text(size: data.size * 1.35pt, it.body),
  )
  show heading.where(level: 3): it => block(sticky: true, above: 1.05em, below: 0.5em, text(size: data.size * 1.1pt, it.body))
  body
}

#let banner(over, title, under) = block(width: 100%, stroke: (bottom: 2pt), inset: (bottom: 0.7em), {
  set par(spacing: 0.75em, leading: 0.3em)
  if over != "" { par(text(size: 1.05em, fill: faint, tracking: 0.06em, upper(over))) }
  heading(level: 1, text(size: data.size * 2.6pt, title))
  if under != "" { par(text(fill: faint, under)) }
})
