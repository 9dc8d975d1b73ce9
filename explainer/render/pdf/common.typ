// What every PDF shares: its data, its type, and its boards.

#let data = json(bytes(sys.inputs.data))
#let colours = json(bytes(sys.inputs.colours))
#let colour(name) = rgb(colours.at(name))

#let document-of(title: "", paper: "a4", margin: 20mm, body) = {
  set document(title: title)
  set page(paper: paper, margin: margin, numbering: "1")
  set text(font: "Libertinus Serif", size: 11pt, fill: colour("ink"), lang: "en")
  set par(leading: 0.6em, spacing: 1.1em)
  body
}

#let aside(words) = text(size: 9pt, fill: colour("slate"), words)

#let svg(source, ..options) = image(bytes(source), format: "svg", ..options)

#let figure(shown) = block(breakable: false, width: shown.width * 1mm, {
  if shown.caption != "" { block(below: 0.4em, width: 100%, align(center, aside(shown.caption))) }
  svg(shown.svg, width: 100%, alt: shown.alt)
})
