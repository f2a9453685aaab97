// The path of lessons, or with `?lesson=`, one of them.
import { asLesson } from "../../parts/lesson/content.js";
import { openLesson } from "./lesson.js";
import { openPath } from "./path.js";

/** @param {AbortSignal} signal */
export function open(signal) {
  const query = new URLSearchParams(location.search);
  const lesson = asLesson(query.get("lesson"));
  const stage = ["1", "2", "3"].indexOf(query.get("stage") ?? "");
  if (lesson) openLesson(lesson, stage < 0 ? null : stage, signal);
  else openPath(signal);
}
