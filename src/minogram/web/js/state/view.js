/** The shape of a game as the engine tells it: play/view.py, and what an event adds. */

/** @import { Step } from "../coach/layers.js" */
/** @import { Cell } from "./position.js" */
/** @typedef {{kind: "reveal" | "chord" | "flag" | "unflag", cell: Cell, joined?: boolean}} Move */
/** @typedef {{kind: Move["kind"] | "slip", cell: Cell} & {hit: Cell[], reshuffled: boolean, renumbered: Cell[], wrong_flags?: Cell[], ignored: string | null, why: (Step & {could: Cell[]}) | null}} Outcome */
/** @typedef {{lesson: string, step: number}} LessonBoard */
/** @typedef {{technique: string, name: string, step: number, text: string, guide: (Step & {move: "flag" | "unflag" | "reveal", first: boolean}) | null, next: LessonBoard | null, next_lesson: LessonBoard | null}} Lesson */
/**
 * @typedef {object} Result
 * @property {number} clicks
 * @property {number | null} efficiency
 * @property {number | null} three_bv_per_second
 * @property {{previous: number | null, by: number | null} | null} best
 * @property {string | null} why_no_best
 * @property {boolean} star
 * @property {number | null} take_back the turn before the fatal move
 * @property {string} text lines to share
 */
/**
 * @typedef {object} View
 * @property {string} id
 * @property {"playing" | "won" | "lost"} status
 * @property {number} turn
 * @property {number} lives
 * @property {number} slips
 * @property {Lesson | null} lesson
 * @property {string} position
 * @property {import("../board/picture.js").Ticks} ticks
 * @property {number | null} score
 * @property {string[] | null} layout
 * @property {number | null} three_bv
 * @property {string} mode
 * @property {string | null} preset
 * @property {string | null} day
 * @property {import("./session.js").Rules} rules
 * @property {boolean} ranked
 * @property {boolean} helped
 * @property {boolean} star_in_reach whether a win would still earn the day's star
 * @property {boolean} resigned
 * @property {boolean} paused
 * @property {boolean} begun
 * @property {boolean} fair
 * @property {string | null} grade
 * @property {Cell | null} start
 * @property {number} seconds
 * @property {boolean} clock_runs
 * @property {number} moves
 * @property {Outcome | null} last
 * @property {{said: string, note: string, tone: "plain" | "strong" | "bad"}} commentary
 * @property {Result | null} [result]
 * @property {{place: number, of: number} | null} [rank]
 * @property {number | null} [attempts_left]
 * @property {boolean} [closed] whether the event's closing ended it
 * @property {string | null} [claim]
 * @property {string | null} [best_claim]
 */

export {};
