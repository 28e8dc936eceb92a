import type { Size } from '../../../core/level/level';
import { SIGHT } from '../../../core/rules/rush/course';
import { METRE } from '../../../core/rules/rush/motion';
import type { Projection } from '../../kit/art/effects';

const METRES_SHOWN = (SIGHT.behind + SIGHT.ahead) / METRE;
/** The top of a bounce, and the belt. */
const METRES_HIGH = 9;

/** Metres on the canvas: x along the course, and y down from the belt. */
export interface CourseView extends Projection, Size {}

/** With Doug so many metres along. A very wide window shows more, but never more than the rules have laid. */
export function frameCourse({ width, height }: Size, metres: number): CourseView {
  const fitting = Math.min(width / METRES_SHOWN, height / METRES_HIGH);
  const unit = Math.floor(Math.max(1, fitting, width / (1.8 * METRES_SHOWN)));
  return {
    width,
    height,
    unit,
    left: Math.round((SIGHT.behind / METRE - metres) * unit),
    top: Math.round(height - Math.max(1.6 * unit, (height - 5.5 * unit) * 0.42)),
  };
}
