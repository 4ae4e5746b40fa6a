// Every picture is an SVG fragment in a square from -100 to 100, with y down.

export const INK = '#070814';

/** Light, middle and dark. */
export const PAINTS = {
  white: ['#ffffff', '#eef6ff', '#a9bddd'],
  steel: ['#d3dbf0', '#909cc4', '#535c88'],
  iron: ['#727ba6', '#474e78', '#292d4d'],
  blue: ['#8fe6ff', '#2fa8f5', '#1a55b8'],
  pink: ['#ffc2e2', '#ff5fb0', '#b81f74'],
  amber: ['#ffe49a', '#ffab2e', '#b85a12'],
  red: ['#ffa08c', '#f5423c', '#921634'],
  violet: ['#e0c4ff', '#a366ff', '#5426b0'],
  green: ['#d6ffa0', '#6fdc4a', '#1f8a48'],
  teal: ['#a8ffec', '#2ccfb4', '#12707e'],
  gold: ['#fffbd0', '#ffd83d', '#c98a12'],
};

export const DEFINITIONS = Object.entries(PAINTS)
  .map(
    ([name, [light, middle, dark]]) => `
      <linearGradient id="${name}" x2="0.3" y2="1">
        <stop stop-color="${light}"/><stop offset="0.45" stop-color="${middle}"/><stop offset="1" stop-color="${dark}"/>
      </linearGradient>
      <radialGradient id="${name}-core">
        <stop offset="0.35" stop-color="#fff"/><stop offset="0.6" stop-color="${light}"/><stop offset="1" stop-color="${middle}"/>
      </radialGradient>
      <radialGradient id="${name}-halo">
        <stop offset="0.25" stop-color="${middle}" stop-opacity="0.85"/><stop offset="1" stop-color="${middle}" stop-opacity="0"/>
      </radialGradient>`,
  )
  .join('');

/** Outlines take their width from here. */
export const inked = (width, ...parts) =>
  `<g stroke="${INK}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round">${parts.join('')}</g>`;

export const moved = (transform, ...parts) => `<g transform="${transform}">${parts.join('')}</g>`;

export const faded = (opacity, ...parts) => `<g opacity="${opacity}">${parts.join('')}</g>`;

/** The parts, and their mirror image on the left. */
export const paired = (...parts) => parts.join('') + moved('scale(-1 1)', ...parts);

/** `count` copies round the centre. */
export const around = (count, ...parts) =>
  Array.from({ length: count }, (_, i) => moved(`rotate(${(360 * i) / count})`, ...parts)).join('');

export const plate = (paint, points) => `<polygon points="${points}" fill="url(#${paint})"/>`;

/** A flat colour without an outline. */
export const patch = (color, points) => `<polygon points="${points}" fill="${color}" stroke="none"/>`;

/** A symmetric plate, given as its right half from top to bottom, with a ridge down the middle. */
export function hull(paint, half) {
  const left = half.split(' ').map((point) => `-${point}`);
  return plate(paint, `${half} ${left.reverse().join(' ')}`) + faded(0.22, patch(INK, half));
}

export const line = (color, width, points) =>
  `<polyline points="${points}" fill="none" stroke="${color}" stroke-width="${width}"/>`;

export const disc = (paint, radius, x = 0, y = 0) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="url(#${paint})"/>`;

export const dot = (color, radius) => `<circle r="${radius}" fill="${color}"/>`;

export const ring = (color, width, radius, dashes = 'none') =>
  `<circle r="${radius}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="butt" pathLength="360" stroke-dasharray="${dashes}"/>`;

export const halo = (paint, radius, x = 0, y = 0) => `<g stroke="none">${disc(`${paint}-halo`, radius, x, y)}</g>`;

/** A light in a socket, which spills over what is round it. */
export const lamp = (paint, radius, x = 0, y = 0) =>
  halo(paint, radius * 2.1, x, y) + disc(`${paint}-core`, radius, x, y);

/** An engine's flame from (x, y), downward, or upward for a negative length. */
export function flame(paint, x, y, width, length) {
  const tongue = (share) => `${x - width * share},${y} ${x + width * share},${y} ${x},${y + length * share}`;
  return halo(paint, width * 2, x, y + length / 4) + patch(PAINTS[paint][1], tongue(1)) + patch('#fff', tongue(0.6));
}

/** The corners of a star. With equal radii it is a regular polygon. */
export function starPoints(tips, outer, inner) {
  return Array.from({ length: 2 * tips }, (_, i) => {
    const radius = i % 2 ? inner : outer;
    return `${radius * Math.sin((Math.PI * i) / tips)},${-radius * Math.cos((Math.PI * i) / tips)}`;
  }).join(' ');
}
