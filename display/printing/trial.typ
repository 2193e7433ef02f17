// Tries pictures and letters by themselves, to find one that cannot be set.
#import "common.typ": data, typeface
#set text(font: typeface)
#for file in data.pictures { image(file, width: 1cm) }
#for letter in data.letters [#box(letter) ]
