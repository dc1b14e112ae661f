package dev.daybrief.compile.builtin;

/** What a stretch of a question does in the grammar. */
enum Cue {
    /** Says nothing. */
    FILLER,
    /** Says nothing after a name: the "address" of "email address". */
    SUFFIX,
    /** Stands for a name. */
    ALIAS,
    /** Parts two phrases, and says little else. */
    LINK,
    /** Ends a sentence. */
    STOP,
    OF,
    IS,
    AND,
    OR,
    NOT,
    /** "No" or "never". */
    ABSENT,
    /** Leads a text that a column is searched for. */
    MATCH,
    /** Asks for rows, unless a measure is plainly named. */
    LIST,
    WHICH,
    WHO,
    AGGREGATE,
    ON_AVERAGE,
    COUNT,
    DISTINCT,
    BY,
    /** Names the measure that a ranking goes by, or else the date column that the period does. */
    GOING_BY,
    /** The name of a unit of time. */
    GRAIN,
    /** A breakdown by a unit of time. */
    TREND,
    /** Asks for a trend without saying by which unit. */
    OVER_TIME,
    SUPERLATIVE,
    /** Ranks the values of a column by the number of their rows. */
    COMMONEST,
    SORT_BY,
    ORDER,
    COMPARISON,
    /** A comparison that follows its number. */
    OR_BEYOND,
    BETWEEN,
    TIMES,
    ALL_TIME,
    /** Leaves the period after it open at one end. */
    BOUND,
    /** Leaves the period before it open at one end. */
    ONWARDS,
    /** The period or the year before. */
    EARLIER,
    /** "Month over month". */
    STEP,
    GROWTH,
    VERSUS,
    SHARE,
    RATIO,
    /** Follows a condition, and asks for the part of its table that meets it. */
    RATE,
    RUNNING,
    VERB,
    CHART,
    /** A kind of question that is refused. */
    UNSUPPORTED,

    NAME,
    FILTER,
    /** Some days of the week, by their numbers. */
    WEEKDAYS,
    /** A column that is said to be empty: "unassigned". */
    LACKING,
    VALUE,
    /** A quotation that a column is searched for. */
    TEXT,
    NUMBER,
    UNIT,
    PARAMETER,
    PERIOD,
    UNKNOWN,
    END,

    /** A noun that stands alone. This and those below are {@link Phrase}s of several terms. */
    THING,
    MEASURE,
    BREAKDOWN,
    CONDITION,
    /** A comparison, of a row's own number or of a total. */
    TEST,
    /** The date column that a period goes by. */
    DATE,
    LIMIT,
    /** The 100 of "per 100 orders". */
    SCALE,
    /** The "ordering" of "per ordering customer". */
    DOER
}
