// Each boss takes `isEnraged`: its armour is then open or gone, and its lights have changed.
import {
  around,
  disc,
  dot,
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

const OUTLINE = 1.5;

const vents = (color, x, y, width, count) =>
  Array.from({ length: count }, (_, i) => line(color, 1.8, `${x},${y + 5 * i} ${x + width},${y + 5 * i}`)).join('');

function cannon(light, x, y) {
  const barrels = paired(plate('steel', '2,0 7,0 6,30 3,30'), plate('iron', '1,24 8,24 8,33 1,33'));
  return moved(`translate(${x} ${y})`, barrels, plate('iron', starPoints(4, 13, 13)), lamp(light, 5));
}

export function warden(isEnraged) {
  const light = isEnraged ? 'red' : 'gold';
  const armour = moved(
    isEnraged ? 'translate(-2 -10) rotate(-9 40 -20)' : '',
    plate('teal', '34,-40 62,-48 88,-30 94,4 84,40 76,2 60,-12 36,-8'),
    patch(PAINTS.teal[0], '37,-38 62,-45 85,-29 62,-38'),
    patch('#fff', '68,-30 74,-26 82,-2 76,-8'),
    patch('#fff', '78,-24 84,-20 89,4 85,0'),
    vents(INK, 43, -29, 14, 3),
  );
  return inked(
    OUTLINE,
    paired(
      flame(light, 22, -56, 7, -30),
      flame(light, 48, -48, 6, -22),
      plate('steel', '13,-58 31,-58 34,-30 10,-30'),
      plate('iron', '41,-50 55,-50 58,-20 38,-20'),
      plate('iron', '20,-34 70,-28 80,6 66,26 22,22'),
      vents(PAINTS[light][1], 28, -2, 13, 4),
      armour,
      cannon(light, 56, 16),
      plate('steel', '14,26 32,14 36,44 22,74 20,46'),
    ),
    hull('steel', '0,-50 18,-46 32,-20 30,20 14,48 0,56'),
    hull('teal', '0,-66 7,-46 20,-30 12,-22 0,-26'),
    hull('iron', '0,28 8,26 6,62 0,66'),
    disc('iron', 22),
    ring(PAINTS[light][1], 2.5, 18, '30 15'),
    lamp(light, isEnraged ? 14 : 11),
    hull('iron', '0,-9 3,0 0,9'),
  );
}

export function crucible(isEnraged) {
  const light = isEnraged ? 'blue' : 'amber';
  const [glint, heat] = PAINTS[light];
  const claw = moved(
    isEnraged ? 'rotate(-10 60 -10)' : '',
    plate('steel', '70,14 86,8 84,48 58,80 70,46'),
    plate('red', '52,-30 72,-42 90,-18 90,16 74,30 52,18'),
    patch(PAINTS.red[0], '55,-29 72,-39 86,-19 72,-31'),
    vents(glint, 73, -14, 11, 5),
  );
  const shutter = plate('red', '-15,-50 15,-50 10,-30 -10,-30') + line(PAINTS.red[0], 1.5, '-12,-47 12,-47');
  return inked(
    OUTLINE,
    paired(
      flame(light, 15, -70, 6, -26),
      flame(light, 39, -58, 6, -26),
      plate('steel', '8,-72 22,-72 24,-40 6,-40'),
      plate('steel', '32,-60 46,-60 48,-24 30,-24'),
      line(INK, 3, '9,-64 21,-64'),
      line(INK, 3, '33,-52 45,-52'),
      plate('iron', '30,-22 66,-18 66,12 30,18'),
      claw,
      cannon(light, 60, 6),
      plate('white', '12,44 26,38 22,60 10,76'),
    ),
    plate('iron', starPoints(8, 54, 50)),
    ring(heat, 7, 38),
    moved(`rotate(22.5) scale(${isEnraged ? 1.14 : 1})`, around(8, shutter)),
    disc('iron', 28),
    lamp(light, isEnraged ? 25 : 21),
    isEnraged
      ? around(8, line(INK, 2, '0,-20 0,-28'))
      : [-12, -4, 4, 12].map((x) => line(INK, 3.5, `${x},-21 ${x},21`)).join(''),
  );
}

export function eclipse(isEnraged) {
  const light = isEnraged ? 'red' : 'teal';
  const feather = (turn, length) =>
    moved(
      `rotate(${turn})`,
      plate('violet', `-7,-40 -11,${22 - length} 0,${-length} 11,${22 - length} 7,-40`),
      patch(PAINTS.violet[2], `0,-40 0,${2 - length} 10,${22 - length} 6,-40`),
      line(PAINTS[light][0], 1.6, `0,-54 0,${20 - length}`),
    );
  const fan = isEnraged ? 29 : 22;
  return inked(
    OUTLINE,
    halo(isEnraged ? 'red' : 'violet', 92),
    ring(INK, 7, 62),
    ring(PAINTS.steel[0], 4, 62, '26 4'),
    paired(...[84, 92, 98, 92, 80].map((length, i) => feather(90 + (i - 2) * fan, length))),
    hull('white', '0,-96 7,-66 16,-76 13,-40 0,-36'),
    hull('white', '0,36 12,40 0,88'),
    plate('white', starPoints(12, 52, 41)),
    disc(`${light}-core`, 39),
    dot(INK, 35),
    ring(PAINTS.iron[1], 2, 29, '12 6'),
    halo(light, 30),
    plate(`${light}-core`, isEnraged ? '-27,0 -12,-16 12,-16 27,0 12,16 -12,16' : '-25,0 -10,-8 10,-8 25,0 10,8 -10,8'),
    hull('iron', '0,-15 5,0 0,15'),
    paired(plate('iron', '58,0 68,-11 78,0 68,11'), lamp(light, 4.5, 68, 0)),
  );
}
