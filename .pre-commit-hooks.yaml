- id: rulewright-lint
  name: rulewright lint
  description: Finds mistakes in rulesets, missions and variants.
  entry: rulewright lint
  language: python
  files: \.(rules|ya?ml|csv|tsv|prose\.md)(\.txt)?$|(^|/)rulewright\.toml$
  # A change to one file can break another, so the whole repository is checked.
  pass_filenames: false
- id: rulewright-fmt
  name: rulewright fmt
  description: Lays out .rules files in the one standard way.
  entry: rulewright fmt --force-exclude
  language: python
  files: \.rules$
