import {
  around,
  disc,
  dot,
  faded,
  flame,
  halo,
  hull,
  INK,
  inked,
  lamp,
  line,
  moved,
  PAINTS,
  paired,
  patch,
  plate,
  ring,
  starPoints,
} from './pen.ts';

/** `beat` turns the wings, in degrees. */
export function diver(beat) {
  return inked(
    6,
    paired(
      moved(
        `rotate(${beat} 16 0)`,
        plate('pink', '12,-30 52,-58 84,-46 78,-8 56,36 46,2 14,26'),
        patch(PAINTS.pink[2], '30,-18 56,-42 74,-38 50,-14'),
      ),
    ),
    hull('pink', '0,-56 14,-80 26,-24 24,30 0,90'),
    hull('iron', '0,-12 16,2 12,34 0,50'),
    lamp('gold', 11, 0, 16),
  );
}

export function spinner(turn) {
  const blade = plate('violet', '-16,-30 -24,-66 8,-92 48,-78 18,-66 22,-28') + line('#fff', 3, '-13,-64 9,-85');
  return inked(
    4,
    moved(`rotate(${turn})`, around(3, moved('rotate(60)', plate('steel', '-12,-30 0,-68 12,-30'))), around(3, blade)),
    disc('iron', 40),
    moved(`rotate(${-turn})`, ring(PAINTS.violet[0], 5, 31, '40 20')),
    lamp('gold', 19),
  );
}

export function gunship(thrust) {
  return inked(
    4,
    paired(
      flame('amber', 62, -52, 11, -thrust),
      plate('iron', '16,-34 56,-26 56,14 16,24'),
      plate('steel', '56,24 68,24 66,70 58,70'),
      plate('amber', '50,-54 74,-54 90,-20 86,18 72,38 50,32 44,-12'),
      line(INK, 5, '56,-24 78,-24'),
      line(INK, 5, '56,-10 78,-10'),
    ),
    hull('amber', '0,-50 20,-60 32,-22 28,34 12,66 0,70'),
    hull('iron', '0,26 15,22 8,50 0,54'),
    `<rect x="-15" y="-26" width="30" height="30" rx="6" fill="url(#green-core)"/>`,
  );
}

export function mine(isLit) {
  return inked(
    5,
    around(8, plate('white', '-12,-50 0,-93 12,-50')),
    disc('steel', 60),
    ring(PAINTS.gold[1], 12, 44),
    ring(INK, 13, 44, '22.5 22.5'),
    disc('iron', 32),
    isLit ? lamp('red', 23) : disc('red', 18),
  );
}

export function lancer(thrust) {
  return inked(
    4,
    flame('red', 0, -58, 16, -thrust),
    paired(plate('red', '14,-46 62,-84 54,-26 18,16'), patch('#fff', '38,-52 52,-64 48,-36 36,-22')),
    hull('white', '0,-10 15,10 0,97'),
    hull('red', '0,-62 20,-56 26,-8 12,26 0,14'),
    lamp('gold', 9, 0, -22),
  );
}

export function weaver(spread) {
  return inked(
    6,
    paired(moved(`rotate(${spread} 30 0)`, plate('green', '34,-30 84,-38 72,4 38,28'))),
    hull('teal', '0,-56 30,-72 56,-16 40,46 0,82'),
    line(PAINTS.teal[2], 6, '-30,-40 0,-26 30,-40'),
    lamp('green', 17, 0, 16),
  );
}

/** A bullet is white at heart and ringed with ink, so that it shows on anything. */
const bullet = (shape) => inked(15, shape);

export const pellet = (paint) => bullet(disc(paint, 89)) + dot('#fff', 52);
export const orb = bullet(disc('pink', 86)) + ring('#fff', 20, 50) + dot(PAINTS.pink[2], 24);
export const dart =
  bullet(plate('green', '90,0 -20,-48 -88,-40 -56,0 -88,40 -20,48')) + patch('#fff', '58,0 -22,-22 -36,0 -22,22');
export const star = (turn) =>
  moved(`rotate(${turn})`, bullet(plate('gold', starPoints(4, 90, 56))), patch('#fff', starPoints(4, 54, 32)));

export const laneMark = faded(0.75, halo('red', 70), paired(patch(PAINTS.red[1], '0,6 76,-36 76,-8 0,36')));
