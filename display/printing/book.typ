// A rulebook, or a player aid.
#import "common.typ": *
#show: house-style
#set page(
  width: data.paper.at(0) * 1mm, height: data.paper.at(1) * 1mm, margin: data.margin * 1mm, columns: data.columns,
  footer: context if counter(page).final().first() > 1 { align(center, text(8pt, fill: faint, counter(page).display())) },
)
#set columns(gutter: 7mm)

#place(top, float: true, scope: "parent", clearance: 1em, banner("", data.title, data.under))
#blocks(data.nodes)
#if data.wide != () {
  set page(columns: 1)
  blocks(data.wide)
}
#count-pages()
