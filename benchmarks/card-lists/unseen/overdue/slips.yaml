- kind: count
  file: rules.txt
  old: "three Car Manuals"
  new: "four Car Manuals"
- kind: total
  file: rules.txt
  old: "twenty-four cards"
  new: "twenty-six cards"
- kind: stat
  file: cards.csv
  old: "First Edition,book,6,50"
  new: "First Edition,book,6,60"
- kind: row
  file: cards.csv
  old: "21,Dog Ate It,excuse,,25\n"
  new: ""
- kind: spelling
  file: cards.csv
  old: "08,Cookbook"
  new: "08,Cookbok"
- kind: renamed
  file: rules.txt
  old: "Been Abroad"
  new: "Moved House"
