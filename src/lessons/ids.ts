export const LESSONS = [
  'basics',
  'twoPlaces',
  'kingAce',
  'closingFan',
  'rotation',
  'slide',
  'anchor',
] as const;
export type LessonId = (typeof LESSONS)[number];
