/** For each number of rotations, the most hardness that is still easy, and still medium. */
export const GRADE_LIMITS: readonly (readonly [number, number])[] = [
  [2694, 2843],
  [2401, 2542],
  [2070, 2268],
  [1744, 1943],
  [1456, 1592],
  [1203, 1350],
  [996, 1166],
  [802, 926],
  [643, 758],
  [477, 592],
];
