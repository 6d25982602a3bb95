/** Every number that selection goes by, apart from the model's. Lengths are in visible characters. */
export const THRESHOLDS = {
  /** A page has one h1 and one `main`, or a few by mistake. With more, h1 marks its sections. */
  maxTitles: 8,
  /** A `main` with less than this beside its title is a heading's wrapper, and the content is elsewhere. */
  minLandmarkLength: 40,
  /** A `main` without the title must hold a few sentences to be believed. */
  minUntitledLength: 300,
  /** With less prose than this, a body may be only a shell around a `noscript` copy. */
  maxShellLength: 500,
  /** A title's own block, with its tagline and byline, is no longer than this. */
  maxHeaderLength: 600,
  /** A styled title comes within this many passages of the top, and a price within as many of its title. */
  headPassages: 8,
  /** A few sentences. Boilerplate may say this much, as a newsletter's form does. */
  fewSentences: 300,
  /** Past this, a block named as boilerplate may be a wrapper around the content, so the name alone won't do. */
  maxNamedLength: 1500,
  /** With this much prose above them, comments and teasers are not what the page is for. */
  standsAlone: 1100,
  /** From this share of linked text, a block is a list of links. */
  linkListShare: 0.6,
  /** A byline, a date, or the heading of a list of links is shorter than this. */
  maxLabelLength: 80,
  /** A word or two: a menu's entry, a button, or a price with its period. */
  maxEntryLength: 20,
  /** A link with more text than this is a passage that leads somewhere, not an entry in a menu. */
  maxLinkLength: 120,
  /** A contents list has at least this many links to its own page. */
  minContentsLinks: 3,
  /** A shorter text, such as "Yes" or a price, repeats by chance. */
  minCopyLength: 30,
  /** Within one card, only a value as short as "Yes" or "2 beds" repeats by chance. */
  maxValueLength: 8,
  /** A card that keeps this share of its text is in the content, and needs its name and its facts. */
  keptCardShare: 0.25,
  /** A quotation with its speaker, or a step with its name, has no more passages than this. */
  maxBoxPassages: 6,
  /** So many passages in a row don't repeat by chance, even without a template's classes. */
  minCopiedPassages: 3,
  /** A passage is worth keeping when it is this likely to be content. A kept menu costs less than a lost warning. */
  minProbability: 0.48,
  /** The model's guesses may cost no more than this share of the content, by its own estimate. */
  maxExpectedLoss: 0.05,
  /** The deepest wrappers that hold these shares of the text are its core, loosely and strictly. */
  coreShare: 0.85,
  tightCoreShare: 0.55,
  /** What a guess must gain, in characters of boilerplate, so that the text is not left full of small holes. */
  costOfDrop: 1,
} as const;
