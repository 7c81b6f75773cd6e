import assert from 'node:assert/strict';
import { programOf } from '../../../src/host/work/program.ts';

describe("a command's program", () => {
  for (const [line, program] of [
    ['npm run build -- --token secret', 'npm'],
    ['  make', 'make'],
    ['./gradlew build', 'gradlew'],
    ['/home/secret/bin/cargo test;ls', 'cargo'],
    ['TOKEN=secret A= npm publish', 'npm'],
    [`A='a secret' B="a secret" go test`, 'go'],
    ['& "C:\\Program Files\\Git\\git.exe" push secret', 'git.exe'],
    ['export TOKEN=secret && make', 'export'],
    ['TOKEN=secret', undefined],
    ['TOKEN=$(cat secret file) make', undefined],
    ['TOKEN=a\\ secret make', undefined],
    ['TOKEN="a\\" secret " make', undefined],
    ['$env:TOKEN="secret"; make', undefined],
    ['https://name:word@example.org/secret', undefined],
    ['', undefined],
  ])
    it(`is ${program ?? 'not shown'} in: ${line}`, () => assert.equal(programOf(line), program));
});
