// The browser keeps a learner's place in each course, so that Learn carries on from there.
import { readStored, writeStored } from "../dom.js";

/** @import { View } from "../types" */

/** @param {View} view */
export function keepPlaceInCourse(view) {
  let offered = false;

  view.when("facts", () => {
    const { course } = view.facts;
    if (!course) return;
    const name = `course:${course.game}`;
    if (!course.unplaced) return writeStored("localStorage", name, course.place);
    const place = readStored("localStorage", name);
    if (place && !offered) view.tap({ screen: "lesson", action: "carry_on_from", args: { place } });
    offered = true;
  });
}
