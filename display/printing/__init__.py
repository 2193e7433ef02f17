"""Mission sheets, cards and books as PDF, SVG and PNG, set by Typst."""
