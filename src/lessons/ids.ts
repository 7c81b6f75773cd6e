export const LESSONS = ['basics', 'twoPlaces', 'kingAce', 'closingFan', 'rotation', 'slide'] as const;
export type LessonId = (typeof LESSONS)[number];
