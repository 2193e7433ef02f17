"""Every limit that makes a stranger's ruleset safe to lint and run. docs/semantics.md lists them."""

LANGUAGE_VERSION = 1

# Reading
FILE_BYTES = 1_000_000
# A document or workbook as saved, with its pictures; its markup, once unpacked; and the pages of a PDF.
DOCUMENT_BYTES, UNPACKED_BYTES, DOCUMENT_PAGES = 100_000_000, 20_000_000, 300
FILES = 500
INCLUDE_DEPTH = 40
LINE_CHARACTERS = 10_000
SYNTAX_ERRORS = 100
FINDINGS = 500
BLOCK_DEPTH = 16
EXPRESSION_DEPTH = 50
YAML_DEPTH = 30
YAML_VALUES = 200_000
UNCLOSED_MARKUP = 50
# One picture that is printed, and all of them; and the cards of one run.
PICTURE_BYTES, PICTURE_PIXELS, PICTURES_BYTES, PRINTED_CARDS = 20_000_000, 40_000_000, 500_000_000, 5_000
RECORD_BYTES = 50_000_000
PHRASES, PHRASE_WORDS = 1_000, 60
# The runs of words that are tried as a value, over all the phrases of a game.
PHRASE_TRIES = 100_000

# Components
PLAYERS = 32
THINGS = 20_000
KIND_DEPTH = 16
STARTING_STACK = 16
BOARD_CELLS = 4_096
BOARD_SIDE = 128
STORED_VALUES = 1_000_000

# Playing
LARGEST_NUMBER = 2**63 - 1
COLLECTION_SIZE = 20_000
STACK_HEIGHT = 32
SHAPE_CELLS = 64
FACE_SIDE = 16
CALL_DEPTH = 100
# Steps between two decisions; and in a whole game, a reserve and so many more for each decision made.
STEPS = 20_000_000
GAME_STEPS, STEPS_PER_DECISION = 120_000_000, 1_000_000
# The items of all the lists that a state holds.
STATE_ITEMS = 5_000_000
CHANCE_EVENTS, CHANCE_EVENTS_PER_DECISION = 1_000_000, 100
TEXT_CHARACTERS = 1_000_000
# The log may have one more line for each decision made. A long line counts once for each LINE_WIDTH characters.
LOG_LINES, LINE_WIDTH = 500_000, 100
DEFAULT_DECISIONS = 10_000
DECISIONS = 1_000_000
