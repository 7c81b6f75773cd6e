export const LESSONS = [
  'basics',
  'twoPlaces',
  'kingAce',
  'closingFan',
  'rotation',
  'takeBack',
  'slide',
  'anchor',
] as const;
export type LessonId = (typeof LESSONS)[number];
