"""What one server takes on. docs/browser.md lists them."""

MESSAGE_BYTES = 4_096
UPLOAD_BYTES = 5_000_000
TABLES = 200
WINDOWS_OF_A_LINK = 16
BOT_ITERATIONS = 1_000
LOG_LINES = 300
# A table that has not been played for this long gives up its place when the server is full.
IDLE_DAYS = 30
NAME_LETTERS = 24
REPORT_GAMES = 200
PRINTOUT_SECONDS = 240
