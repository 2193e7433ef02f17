"""The table in the browser: a local server, and one page that plays every ruleset."""
