// The layout of a walkthrough. walkthrough.py makes its data.

#import "common.typ": aside, colour, data, document-of, figure, svg

#let (width, height) = data.room.map(length => length * 1mm)
#let gutter = 6mm
#let narrowest-text = 70mm

#show: document-of.with(title: data.title, margin: (x: (210mm - width) / 2, y: 20mm))
#show title: set text(size: 22pt)
#show heading: set text(size: 13pt)
#show heading: set block(above: 1.6em, below: 0.8em, sticky: true)

#let piece((kind, words)) = {
  if kind == "label" { aside(words) + h(0.6em) }
  else if kind == "cell" { text(weight: "semibold", words) }
  else if kind == "result" { text(weight: "bold", fill: colour("blue"), words) }
  else if kind == "technique" { emph(words) }
  else { words }
}

#let prose(paragraphs) = for pieces in paragraphs { par(pieces.map(piece).join()) }

#let remark(paragraphs) = block(
  stroke: (left: 1.5pt + colour("rim")), inset: (left: 3mm, y: 1mm), emph(prose(paragraphs)),
)

// Words keep to their picture: beside it where both fit, and otherwise just above it.
#let illustrated(words, figures) = context {
  let left = width - gutter - figures.first().width * 1mm
  if figures.len() == 1 and left >= narrowest-text and measure(words, width: left).height < height / 2 {
    block(breakable: false, grid(columns: (1fr, auto), gutter: gutter, words, figure(figures.first())))
  } else {
    if words != none { block(sticky: true, words) }
    let abreast = if figures.all(each => 2 * each.width * 1mm + gutter <= width) { 2 } else { 1 }
    for row in figures.chunks(abreast) {
      let cells = grid(columns: row.len(), gutter: gutter, align: bottom, ..row.map(figure))
      block(breakable: false, width: 100%, align(center, cells))
    }
  }
}

#let passage(told) = {
  let words = prose(told.words)
  if told.figures == () { words } else { illustrated(words, told.figures) }
  for each in told.remarks { remark(each) }
}

#let key(entries) = block(
  breakable: false, width: 100%, inset: 3mm, stroke: 0.5pt + colour("rule"), radius: 1.5mm, {
    set par(leading: 0.9em)
    aside(strong(data.key.title))
    for (icon, meaning) in entries {
      h(1.2em, weak: true)
      box(box(svg(icon, width: 4mm), baseline: 1mm) + h(0.4em) + aside(meaning))
      [ ]
    }
    parbreak()
    set par(leading: 0.5em)
    aside(data.key.words)
  },
)

#title(data.title)
#prose(data.intro)
#passage(data.opening)
#key(data.key.entries)

#for chapter in data.chapters {
  heading(chapter.title)
  for told in chapter.passages { passage(told) }
}
