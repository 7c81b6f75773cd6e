/** A copy with twice the room. */
export function doubled<Numbers extends Uint8Array | Int32Array>(array: Numbers): Numbers {
  const larger = new (array.constructor as new (length: number) => Numbers)(array.length * 2);
  larger.set(array);
  return larger;
}
