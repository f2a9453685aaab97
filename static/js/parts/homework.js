// A pupil's assignment, in a line.
/** @import { Homework } from "../net/protocol.js" */
import { _, dayName } from "../ui/text.js";

/** @param {Homework} work */
export const homeworkAddress = ({ id, lesson, stage }) =>
  lesson ? `/learn?lesson=${lesson}&stage=${stage + 1}` : `/work?id=${id}`;

/** @param {Pick<Homework, "due" | "is_late">} work */
export const dueWords = ({ due, is_late: isLate }) => [
  ...(due ? [_("Due {day}", { day: dayName(due) })] : []),
  ...(isLate ? [_("Late")] : []),
];
