// A mission's sheet.
#import "common.typ": *
#show: house-style
#set page(width: data.paper.at(0) * 1mm, height: if data.endless { auto } else { data.paper.at(1) * 1mm }, margin: 14mm, fill: white)

#let part(section) = {
  if section.title != () { heading(level: 2, inline(section.title)) }
  blocks(section.nodes)
}

#let tiles(plan) = {
  heading(level: 2, "Tiles needed")
  let cell(tile) = if tile == none { table.cell(stroke: none)[] } else {
    [*#tile.name* \ #text(0.85em, tile.turn)]
  }
  set par(leading: 0.35em)
  set text(size: calc.min(1, 4 / plan.columns) * 1em)
  table(columns: (1fr,) * plan.columns, align: center + horizon, stroke: 0.6pt, inset: (x: 0.15em, y: 0.4em), ..plan.cells.map(cell))
}

// Side by side, split where the two halves are most alike, unless they are too long to keep together.
#let in-two-columns(parts) = layout(room => {
  let half = (room.width - 7mm) / 2
  let heights = parts.map(each => measure(each, width: half).height)
  let tallest(at) = calc.max(heights.slice(0, at).sum(default: 0pt), heights.slice(at).sum(default: 0pt))
  let at = range(1, parts.len() + 1).sorted(key: tallest).first()
  if at == parts.len() or tallest(at) > 0.7 * heights.sum() + 25mm { parts.join() } else {
    grid(columns: (half, half), column-gutter: 7mm, parts.slice(0, at).join(), parts.slice(at).join())
  }
})

#banner(data.game, data.title, data.under)
#block(below: 1.4em, emph(blocks(data.story)))
#let first = (..data.first.map(part), ..if data.tiles != none { (tiles(data.tiles),) })
#if first != () { in-two-columns(first) }
#if data.map != none {
  board(data.map, data.tallest * 1mm)
  if data.caution != "" { text(0.88em, emph(data.caution)) }
}
#if data.later != () { in-two-columns(data.later.map(part)) }
#count-pages()
