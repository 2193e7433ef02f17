source: original
zones:
  ashby: {position: [1, 1], port: yes}
  brook: {position: [2, 1]}
  crewe: {position: [3, 1]}
  dale: {position: [1, 2]}
  elm: {position: [2, 2]}
  ford: {position: [3, 2]}
  glen: {position: [1, 3]}
  holt: {position: [2, 3]}
  ives: {position: [3, 3], port: yes}
edges:
  - ashby - brook: {miles: 2, coat: bay}
  - brook - crewe: {miles: 3, coat: grey}
  - ashby - dale: {miles: 1, coat: black}
  - brook - elm: {miles: 2, coat: black}
  - crewe - ford: {miles: 2, coat: bay}
  - dale - elm: {miles: 3, coat: bay}
  - elm - ford: {miles: 1, coat: grey}
  - dale - glen: {miles: 2, coat: grey}
  - elm - holt: {miles: 2, coat: grey}
  - ford - ives: {miles: 3, coat: black}
  - glen - holt: {miles: 2, coat: black}
  - holt - ives: {miles: 1, coat: bay}
