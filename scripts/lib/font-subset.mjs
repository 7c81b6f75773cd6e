// Cuts a TrueType font down to some characters. Offsets are those of the OpenType specification's tables.

const words = (...values) => Buffer.from(values.flatMap((value) => [(value >> 8) & 255, value & 255]));
const longs = (...values) => words(...values.flatMap((value) => [value >>> 16, value]));
const padded = (bytes) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & 3)]);

/** The `count` records of `size` bytes that start at `start`. */
const records = (bytes, start, count, size) =>
  Array.from({ length: count }, (_, i) => bytes.subarray(start + i * size, start + (i + 1) * size));

function withWord(table, offset, value) {
  const copy = Buffer.from(table);
  copy.writeUInt16BE(value, offset);
  return copy;
}

/** The three numbers that a font gives for a binary search of `count` records. */
function searchHints(count, size) {
  const log = Math.floor(Math.log2(count));
  return [size << log, log, count * size - (size << log)];
}

function checksum(bytes) {
  const whole = padded(bytes);
  return records(whole, 0, whole.length / 4, 4).reduce((sum, long) => (sum + long.readUInt32BE()) >>> 0, 0);
}

function readTables(font) {
  const entries = records(font, 12, font.readUInt16BE(4), 16).map((entry) => {
    const start = entry.readUInt32BE(8);
    return [entry.toString('latin1', 0, 4), font.subarray(start, start + entry.readUInt32BE(12))];
  });
  return Object.fromEntries(entries);
}

function writeTables(tables) {
  const tags = Object.keys(tables).sort();
  const starts = {};
  let end = 12 + 16 * tags.length;
  const directory = tags.flatMap((tag) => {
    starts[tag] = end;
    end += padded(tables[tag]).length;
    return [Buffer.from(tag), longs(checksum(tables[tag]), starts[tag], tables[tag].length)];
  });
  const header = words(1, 0, tags.length, ...searchHints(tags.length, 16));
  const font = Buffer.concat([header, ...directory, ...tags.map((tag) => padded(tables[tag]))]);
  font.writeUInt32BE((0xb1b0afba - checksum(font)) >>> 0, starts.head + 8);
  return font;
}

/** The number of a character's glyph, from the map of format 12. */
function glyphOf(cmap, code) {
  const map = records(cmap, 4, cmap.readUInt16BE(2), 8)
    .map((entry) => cmap.subarray(entry.readUInt32BE(4)))
    .find((table) => table.readUInt16BE() === 12);
  const range = records(map, 16, map.readUInt32BE(12), 12).find(
    (entry) => entry.readUInt32BE() <= code && code <= entry.readUInt32BE(4),
  );
  if (!range) throw new Error(`The font has no character ${code.toString(16)}.`);
  return range.readUInt32BE(8) + code - range.readUInt32BE();
}

/** A map of format 4 from these sorted characters to the glyphs 1, 2, 3…, with a range for each. */
function writeCmap(codes) {
  const ends = [...codes, 0xffff];
  const deltas = [...codes.map((code, i) => i + 1 - code), 1];
  const header = [4, 16 + 8 * ends.length, 0, 2 * ends.length, ...searchHints(ends.length, 2)];
  return words(0, 1, 3, 1, 0, 12, ...header, ...ends, 0, ...ends, ...deltas, ...ends.map(() => 0));
}

function outlineOf({ head, loca, glyf }, glyph) {
  const start = (i) => (head.readUInt16BE(50) ? loca.readUInt32BE(4 * i) : 2 * loca.readUInt16BE(2 * i));
  const outline = glyf.subarray(start(glyph), start(glyph + 1));
  if (outline.length > 0 && outline.readInt16BE() < 0) throw new Error(`Glyph ${glyph} is made of others.`);
  return padded(outline);
}

/** The font with these characters alone, each drawn as before. It must have no hinting. */
export function subsetFont(font, characters) {
  const tables = readTables(font);
  const { cmap, head, hhea, hmtx, maxp, name, post } = tables;
  const codes = [...new Set(characters)].sort((a, b) => a - b);
  const glyphs = [0, ...codes.map((code) => glyphOf(cmap, code))];
  const outlines = glyphs.map((glyph) => outlineOf(tables, glyph));
  const metrics = records(hmtx, 0, hhea.readUInt16BE(34), 4);
  let end = 0;
  return writeTables({
    'OS/2': tables['OS/2'],
    cmap: writeCmap(codes),
    glyf: Buffer.concat(outlines),
    // With no checksum yet, and long offsets in `loca`.
    head: withWord(head, 50, 1).fill(0, 8, 12),
    hhea: withWord(hhea, 34, glyphs.length),
    hmtx: Buffer.concat(glyphs.map((glyph) => metrics[glyph])),
    loca: longs(0, ...outlines.map(({ length }) => (end += length))),
    maxp: withWord(maxp, 4, glyphs.length),
    name,
    // Version 3 has no names for the glyphs.
    post: Buffer.concat([words(3, 0), post.subarray(4, 32)]),
  });
}
