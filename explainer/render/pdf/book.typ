// Draws the pages of render/books/layout.py, as templates/book.html does.

#import "common.typ": colour, data, document-of, svg

#let paper = data.paper
#let margin = paper.margin * 1mm
#let slate = colour("slate")

#show: document-of.with(title: data.title)
#set page(width: paper.width * 1mm, height: paper.height * 1mm, margin: margin, numbering: none)
#set text(size: paper.type * 1pt, fill: black)
#set par(leading: 0pt, spacing: 0pt)
#set block(spacing: 0pt)
// Headings are for the reader's bookmarks alone.
#show heading: none

// A line is as high as it is in a browser, so that the layout's sums hold in both.
#let lined(leading, body) = text(
  top-edge: (leading / 2 + 0.3) * 1em, bottom-edge: (0.3 - leading / 2) * 1em, body,
)
#let small(body) = text(size: 0.85em, fill: slate, lined(1.25, body))

#let grade(full) = context box(for n in range(data.grades) {
  let fill = if n < full { text.fill }
  box(circle(radius: 0.22em, stroke: 0.15mm + text.fill, fill: fill))
  h(0.16em)
})

#let piece(it) = {
  let words = if it.kind == "grade" { grade(int(it.words)) }
    else if it.kind in ("number", "cell") { text(weight: "semibold", it.words) }
    else if it.kind == "result" { text(weight: "semibold", fill: colour("blue"), it.words) }
    else if it.kind == "technique" { text(style: "italic", it.words) }
    else if it.kind == "id" { text(size: 0.85em, fill: slate, it.words) }
    else { it.words }
  if it.page == none { words } else { link((page: it.page, x: 0pt, y: 0pt), words) }
}
#let run(pieces) = pieces.map(piece).join()

#let styled(style, body) = text(
  size: style.size * 1em,
  weight: if style.bold { "semibold" } else { "regular" },
  style: if style.italic { "italic" } else { "normal" },
  fill: if style.quiet { slate } else { black },
  lined(style.leading, body),
)

#let figure(shown) = block(width: shown.width * 1mm, {
  if shown.caption != "" { align(center, small(shown.caption)) }
  svg(shown.svg, width: 100%, alt: shown.alt)
})

#let space-above(it) = {
  if it.above > 0 { it.above * 1mm }
  else if it.kind in data.styles { data.styles.at(it.kind).above * data.styles.at(it.kind).size * 1em }
  else if it.kind == "entry" { 0.2em }
  else { 0.3em }
}

#let blocks(all) = for (place, it) in all.enumerate() {
  if place > 0 { v(space-above(it)) }
  block(width: 100%, lined(1.32, {
    if it.kind in data.styles { styled(data.styles.at(it.kind), run(it.pieces)) }
    else if it.kind == "item" { grid(columns: (1.4em, 1fr), it.label, run(it.pieces)) }
    else if it.kind == "entry" {
      let dots = box(width: 1fr, inset: (x: 0.4em), text(fill: colour("faint"), repeat(gap: 0.3em, justify: false)[.]))
      run(it.pieces) + dots + it.label
    } else if it.kind == "figures" {
      align(center, grid(columns: it.figures.len(), gutter: 8mm, align: bottom, ..it.figures.map(figure)))
    } else if it.kind == "picture" { figure(it.figures.first()) }
    else if it.kind == "key" {
      let entry(icon) = box(inset: (x: 0.6em), {
        box(height: 0pt, move(dy: -2.9mm, svg(icon.svg, width: 4mm, height: 4mm, alt: icon.alt)))
        h(0.4em) + icon.caption
      })
      align(center, small(it.figures.map(entry).join()))
    } else if it.kind == "beside" {
      grid(columns: (1fr, auto), gutter: 6mm, blocks(it.blocks), figure(it.figures.first()))
    } else if it.kind == "indented" { pad(left: 1.4em, text(size: 0.9em, blocks(it.blocks))) }
    else if it.kind == "columns" {
      let halves = it.blocks.chunks(calc.ceil(it.blocks.len() / 2)).map(blocks)
      pad(left: 1.4em, text(size: 0.85em, grid(columns: (1fr, 1fr), gutter: 6mm, ..halves)))
    }
  }))
}

// Words that would overrun their box are set smaller.
#let fitted(it) = context {
  let (width, height) = (it.width * 1mm, it.height * 1mm)
  let at(share) = text(size: share * 1% * text.size, blocks(it.blocks))
  let fits(share) = measure(at(share), width: width).height <= height + 0.5mm
  let share = range(100, 50, step: -3).find(fits)
  let side = if it.centred { center } else { left }
  let level = (top: top, middle: horizon, bottom: bottom).at(it.holds)
  box(width: width, height: height, align(side + level, at(if share == none { 50 } else { share })))
}

#for (number, leaf) in data.pages.enumerate() {
  if number > 0 { pagebreak() }
  for (level, name) in leaf.opens { heading(level: level, name) }
  let (title, part) = leaf.head
  if title != "" {
    let rule = (bottom: 0.15mm + colour("faint"))
    place(top, block(width: 100%, stroke: rule, inset: (bottom: 1mm), small(box(title) + h(1fr) + part)))
  }
  for it in leaf.boxes {
    let body = if it.turned { rotate(-90deg, reflow: true, fitted(it)) } else { fitted(it) }
    place(top + left, dx: it.x * 1mm, dy: (data.header + it.y) * 1mm, body)
  }
  let folio = text(fill: black, leaf.folio)
  place(bottom, small(grid(columns: (1fr, auto), gutter: 8mm, align: bottom, run(leaf.foot), folio)))
}
