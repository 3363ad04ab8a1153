import { plain, speak } from "../../shared/testing.ts";
import assert from "node:assert/strict";
import { cielab, DELTA_E_76, type Triple } from "../../mixing/color.ts";
import type { RaceView } from "../../shared/protocol.ts";
import { namesShown, verdictOnRoom } from "./room.ts";
import { tiles } from "./tiles.ts";

await speak("en", "mixing", "games/race");

const NAMES = [..."TABCDEFG"];
const view = (scores: number[]) => ({ racers: [1, 2, 3, 4, 5, 6, 7], scores }) as RaceView;

Deno.test("the room is told the largest error that most of it made", () => {
  const verdict = (target: Triple, ...mixes: Triple[]) =>
    plain(
      verdictOnRoom(
        target,
        mixes.map((srgb) => ({ srgb, delta_e: DELTA_E_76.distance(cielab(target), cielab(srgb)) })),
      ),
    );
  const gray = (byte: number): Triple => [byte, byte, byte];
  assert.equal(verdict(gray(120), gray(90), gray(100), gray(250)), "Most mixes were too dark.");
  assert.equal(verdict(gray(120), gray(140), gray(150)), "All the mixes were too light.");
  assert.equal(verdict([40, 160, 60], [100, 150, 70], [110, 150, 60]), "All the mixes were too dull.");
  assert.equal(verdict([255, 128, 0], [230, 160, 0], [240, 160, 0]), "All of you leaned toward yellow.");
  assert.equal(verdict(gray(120), gray(121), gray(119), gray(0)), "Most of you were spot on!");
  assert.equal(verdict(gray(120), gray(60), gray(200)), "You missed in every direction.");
  assert.equal(verdict(gray(120), gray(110), gray(130)), "Close, and with no fault in common.");
  assert.equal(verdict(gray(120), gray(60)), "The mix was too dark.");
  assert.equal(verdict(gray(120)), "Nobody handed in a mix.");
});

Deno.test("the leader can hide all names but the top five, and each still sees their own", () => {
  const race = view([0, 1, 2, 3, 4, 5, 6, 7]);
  assert.equal(namesShown(race, NAMES, false, null).join(""), "TABCDEFG");
  assert.equal(namesShown(race, NAMES, true, null).join(""), "CDEFG");
  assert.equal(namesShown(race, NAMES, true, 1).join(""), "ACDEFG");
});

Deno.test("any number of mixes lie around the target, none on another and the closest nearest", () => {
  for (let count = 0; count <= 60; count++) {
    const { side, target, areas } = tiles(count);
    const cells = [target, ...areas].flatMap(([top, left, bottom, right]) =>
      Array.from(
        { length: (bottom - top) * (right - left) },
        (_, at) => [top + at % (bottom - top), left + Math.floor(at / (bottom - top))],
      )
    );
    assert.equal(areas.length, count);
    assert.equal(new Set(cells.map(String)).size, cells.length);
    assert(cells.flat().every((line) => line >= 1 && line <= side));
    const far = areas.map(([top, left, bottom, right]) =>
      (top + bottom - side - 2) ** 2 + (left + right - side - 2) ** 2
    );
    assert.deepEqual(far, far.toSorted((one, other) => one - other));
  }
});
