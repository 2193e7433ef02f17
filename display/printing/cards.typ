// Cards: on pages with crop marks, as one picture of a deck, or each by itself to see whether its text fits.
#import "common.typ": data, faint, inline, note, typeface
#set document(title: data.title, date: none)
#set text(font: typeface, lang: "en", hyphenate: false)
#set par(leading: 0.42em, spacing: 0.6em)

#let (wide, high) = data.card.map(each => each * 1mm)
#let bleed = data.bleed * 1mm
// Sizes are those of a poker card, and a smaller one scales them down a little.
#let unit = calc.min(1, calc.sqrt(wide / 63mm))
#let margin = 3.5mm * unit
#let legible = 6

#let words-of(part) = if type(part) == str { part.split(" ") } else { part.at("parts", default: ()).map(words-of).flatten() }

// Makes the type smaller until all of it is there, and says so if it is then too small to read.
#let fitted(card, points, parts, body, side: left + top) = layout(room => {
  let longest = parts.map(words-of).flatten().sorted(key: word => -word.len())
  let fits(size) = {
    let is-narrow(word) = measure(text(size * 1pt, strong(word))).width <= room.width
    measure(text(size * 1pt, body), width: room.width).height <= room.height and longest.slice(0, calc.min(3, longest.len())).all(is-narrow)
  }
  let size = points
  while size > 0.5 and not fits(size) { size *= 0.94 }
  if size < calc.min(legible, points) and data.mode == "trial" { note((card: card, points: size)) }
  block(width: 100%, height: 100%, align(side, text(size * 1pt, body)))
})

#let figures(line) = {
  let cell((name, value)) = align(center, stack(spacing: 0.35em, text(0.68em, fill: faint, name), strong(value)))
  stack(spacing: 0.35em, text(0.85em, fill: faint, line.label), grid(
    columns: line.cells.map(((name, _)) => calc.max(name.len() + 1, 7) * 1fr), stroke: 0.4pt + luma(130), inset: (y: 0.35em), ..line.cells.map(cell),
  ))
}

#let lines(body) = grid(
  columns: (auto, 1fr), column-gutter: 0.6em, row-gutter: 0.7em,
  ..body.map(line => if "cells" in line { grid.cell(colspan: 2, figures(line)) } else if line.label == "" {
    grid.cell(colspan: 2, inline(line.parts))
  } else if line.label.len() > 16 {
    grid.cell(colspan: 2)[#text(fill: faint, line.label + ":") #inline(line.parts)]
  } else { (align(left + top, text(fill: faint, line.label)), align(left + top, strong(inline(line.parts)))) }).flatten(),
)
#let parts-of(body) = body.map(line => line.parts).flatten()
#let whole(file) = place(dx: -bleed, dy: -bleed, image(file, width: wide + 2 * bleed, height: high + 2 * bleed, fit: "cover"))

#let framed(at, front) = {
  let band = 12mm * unit
  place(dx: -bleed, dy: -bleed, rect(width: wide + 2 * bleed, height: band + bleed, fill: rgb(front.strong)))
  let corner = if front.corner == () { 0mm } else { 10mm * unit }
  if front.corner != () {
    place(dx: margin - 0.5mm, dy: 2.6mm * unit, block(
      width: corner, height: band - 4mm * unit, fill: white, radius: 1.5mm, inset: 0.6mm,
      grid(
        rows: (1fr, auto), columns: 100%, align: center,
        fitted(at, 15 * unit, front.corner, strong(inline(front.corner)), side: center + horizon),
        ..if front.corner_name != "" { (text(5.5pt, front.corner_name),) },
      ),
    ))
  }
  let indent = margin + if corner > 0mm { corner + 1mm } else { 0mm }
  place(dx: indent, dy: 2.6mm * unit, block(
    width: wide - indent - margin, height: band - 4mm * unit,
    fitted(at, 14 * unit, front.title, text(fill: white, strong(inline(front.title))), side: left + horizon),
  ))
  let art = if front.picture != none { image(front.picture, width: 100%, height: 100%, fit: "contain") } else if front.drawing != none {
    image(front.drawing, width: 100%, height: 100%, fit: "contain")
  } else if front.middle != () {
    fitted(at, 44 * unit, front.middle, text(fill: rgb(front.strong), strong(inline(front.middle))), side: center + horizon)
  }
  let rows = ()
  if front.subtitle != () {
    rows.push((3.4mm * unit, fitted(at, 9.5 * unit, front.subtitle, emph(inline(front.subtitle)), side: left + horizon)))
  }
  if art != none { rows.push((if front.body == () { 1fr } else if front.body.len() > 3 { 0.7fr } else { 1.3fr }, art)) }
  if front.body != () or art == none { rows.push((1fr, fitted(at, 13 * unit, parts-of(front.body), lines(front.body), side: left + horizon))) }
  rows.push((2.2mm, fitted(at, 6, front.footer, text(fill: faint, inline(front.footer)), side: right + bottom)))
  place(dx: margin, dy: band + 2mm, block(
    width: wide - 2 * margin, height: high - band - 2mm - margin,
    fill: if front.background != none { white.transparentize(15%) }, outset: 1mm, radius: 1mm,
    grid(columns: 100%, rows: rows.map(array.first), row-gutter: 1.6mm, ..rows.map(array.last)),
  ))
}

#let front(at) = block(width: wide, height: high, {
  let front = data.fronts.at(at)
  if front.background != none { whole(front.background) }
  // Tiles must meet edge to edge.
  let is-a-tile = wide == high and front.drawing != none and front.picture == none and front.body == ()
  if is-a-tile { place(image(front.drawing, width: wide, height: high, fit: "contain")) } else if front.is_framed { framed(at, front) }
  for each in front.boxes {
    let side = (left: left, right: right).at(each.align, default: center)
    place(dx: wide * each.at.first(), dy: high * each.at.last(), block(width: wide * each.size.first(), height: high * each.size.last(), {
      if each.picture != none { place(image(each.picture, width: 100%, height: 100%, fit: "contain")) }
      let body = text(fill: rgb(each.colour), each.body.map(line => inline(line.parts)).join(parbreak()))
      fitted(at, each.points, parts-of(each.body), body, side: side + horizon)
    }))
  }
})

// Its frame stands well inside the edge, so that a page which slips a little does not mark the cards.
#let back(at) = block(width: wide, height: high, {
  let back = data.backs.at(at)
  if back.picture != none { whole(back.picture) } else {
    let body = [#text(0.6em, fill: faint, back.game) #parbreak() #strong(back.name)]
    pad(6mm * unit, rect(width: 100%, height: 100%, radius: 3mm, stroke: 1.6pt + faint, inset: 3mm * unit, {
      fitted(at, 20 * unit, (back.name,), body, side: center + horizon)
    }))
  }
})

#if data.mode == "trial" {
  set page(width: wide, height: high, margin: 0mm)
  for at in range(data.fronts.len()) { page(front(at)) }
} else if data.mode == "picture" {
  let (across, down) = data.grid
  let lot = data.pages.first()
  page(width: across * wide, height: down * high, margin: 0mm, fill: white, {
    for (place-at, at) in lot.enumerate() {
      place(dx: calc.rem(place-at, across) * wide, dy: calc.quo(place-at, across) * high, front(at))
    }
    place(bottom + right, back(lot.first()))
  })
  page(width: wide, height: high, margin: 0mm, fill: white, back(lot.first()))
} else {
  let (paper-wide, paper-high) = data.paper.map(each => each * 1mm)
  set page(width: paper-wide, height: paper-high, margin: 0mm)
  let (across, down) = data.grid
  let (cut-wide, cut-high) = if data.is_turned { (high, wide) } else { (wide, high) }
  let (step-x, step-y) = (cut-wide + 2 * bleed, cut-high + 2 * bleed)
  // The block of cards is centred, so that a back lies exactly behind its front.
  let (left-x, top-y) = ((paper-wide - across * step-x) / 2, (paper-high - down * step-y) / 2)
  let marks = {
    let mark(x, y, angle) = place(dx: x, dy: y, line(length: 3.5mm, angle: angle, stroke: 0.4pt))
    for x in range(across).map(at => left-x + at * step-x + bleed).map(x => (x, x + cut-wide)).flatten() {
      mark(x, top-y - 4mm, 90deg) + mark(x, paper-high - top-y + 0.5mm, 90deg)
    }
    for y in range(down).map(at => top-y + at * step-y + bleed).map(y => (y, y + cut-high)).flatten() {
      mark(left-x - 4mm, y, 0deg) + mark(paper-wide - left-x + 0.5mm, y, 0deg)
    }
  }
  let laid(lot, is-back) = for (place-at, at) in lot.enumerate() {
    let column = if is-back { across - 1 - calc.rem(place-at, across) } else { calc.rem(place-at, across) }
    let turn = if not data.is_turned { 0deg } else if is-back { -90deg } else { 90deg }
    place(dx: left-x + column * step-x + bleed, dy: top-y + calc.quo(place-at, across) * step-y + bleed, {
      // With no bleed, a hairline shows where to cut between white cards.
      let edge = if bleed == 0mm and not is-back { 0.2pt + luma(190) }
      block(stroke: edge, rotate(turn, reflow: true, if is-back { back(at) } else { front(at) }))
    })
  }
  for lot in data.pages {
    page(laid(lot, false) + marks)
    if data.has_backs { page(laid(lot, true)) }
  }
}
