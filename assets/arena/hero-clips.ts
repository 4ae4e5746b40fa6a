// The hero's clips. At each share of its length, a clip gives the rise of the hips, and bones' turns about x, y and z.
// A positive turn about x bows a bone that points up, and swings one that hangs backward.

const wave = (share, lag = 0) => Math.sin(2 * Math.PI * (share - lag));

/** The turns of both sides' limbs. `limbsOf` gets 1 for the left and -1 for the right. */
function bothSides(limbsOf) {
  const named = (side, sign) => Object.entries(limbsOf(sign)).map(([limb, turn]) => [`${limb}-${side}`, turn]);
  return Object.fromEntries([...named('left', 1), ...named('right', -1)]);
}

function idle(share) {
  const breath = wave(2 * share);
  const turns = {
    chest: [0.03 * breath],
    head: [-0.04 * wave(2 * share, 0.15), 0.22 * wave(share)],
    antenna: [0.15 * wave(2 * share, 0.3)],
    scarf: [0.08 + 0.06 * breath],
    ...bothSides((side) => ({ arm: [0, 0, side * (0.2 + 0.05 * breath)], forearm: [-0.35] })),
  };
  return { rise: 0.006 * (breath - 1), turns };
}

function run(share) {
  const stride = wave(share);
  const turns = {
    hips: [0.12, -0.15 * stride],
    chest: [0.12, 0.35 * stride],
    head: [-0.2, -0.2 * stride],
    antenna: [-0.5 + 0.3 * wave(2 * share, 0.2)],
    scarf: [0.85 + 0.15 * wave(2 * share)],
    'scarf-tip': [0.4 * wave(2 * share, 0.25)],
    ...bothSides((side) => ({
      leg: [-0.25 - 0.95 * side * stride],
      shin: [0.65 - 0.6 * side * wave(share, 0.65)],
      arm: [0.95 * side * stride, 0, 0.25 * side],
      forearm: [-1.2],
    })),
  };
  return { rise: 0.08 * stride * stride, turns };
}

function hit(share) {
  const recoil = Math.sin(Math.PI * Math.sqrt(share));
  const turns = {
    hips: [-0.25 * recoil],
    chest: [-0.3 * recoil],
    head: [-0.3 * recoil, 0.3 * recoil * wave(2 * share)],
    antenna: [0.9 * recoil * wave(2 * share)],
    scarf: [0.7 * recoil],
    ...bothSides((side) => ({
      arm: [-0.7 * recoil, 0, side * (0.2 + 0.8 * recoil)],
      forearm: [-0.35 - 0.5 * recoil],
      leg: [(0.05 - 0.35 * side) * recoil],
    })),
  };
  return { rise: 0.06 * recoil, turns };
}

function cheer(share) {
  const leap = Math.sin(Math.PI * share);
  const turns = {
    chest: [-0.12 * leap],
    head: [-0.25 * leap, 0, 0.1 * wave(share)],
    antenna: [0.5 * wave(share, 0.1)],
    scarf: [0.5 - 0.4 * wave(share)],
    ...bothSides((side) => ({
      arm: [0, 0, side * (1.5 + 0.45 * leap)],
      forearm: [0, 0, side * 0.5 * leap],
      leg: [-0.4 * leap, 0, side * 0.25 * leap],
      shin: [leap],
    })),
  };
  return { rise: 0.35 * leap, turns };
}

export const CLIPS = {
  idle: { ticks: 180, poseAt: idle },
  run: { ticks: 30, poseAt: run },
  hit: { ticks: 24, poseAt: hit },
  cheer: { ticks: 36, poseAt: cheer },
};
