import { InputError, messageOf } from '../../ecs/index.ts';
import type { Sketch } from '../course/build-course.ts';
import type { Format } from '../file.ts';
import type { Position } from './projection.ts';
import { sketchMap } from './sketch-map.ts';

const ADVICE_IF_DAMAGED = 'Export or download it again.';
const MAX_DEPTH = 32;

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new InputError(
      `The GeoJSON file is damaged or incomplete (${messageOf(error).slice(0, 100)}). ${ADVICE_IF_DAMAGED}`,
    );
  }
}

async function toGeoJson(bytes: Uint8Array, format: Format): Promise<unknown> {
  if (format === 'GeoJSON') return parseJson(bytes);
  const [{ parseXml }, { gpx, kml, tcx }] = await Promise.all([import('../xml.ts'), import('@tmcw/togeojson')]);
  const document = parseXml(bytes, format, ADVICE_IF_DAMAGED);
  if (format !== 'KML') return format === 'GPX' ? gpx(document) : tcx(document);
  // Google Earth takes spaces after the commas, so people type them. The converter would drop such points.
  for (const list of Array.from(document.getElementsByTagName('coordinates'))) {
    list.textContent = (list.textContent ?? '').replace(/,\s+/g, ',');
  }
  return kml(document);
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function lineOf(coordinates: unknown): Position[] {
  return listOf(coordinates).map((position) => {
    const [longitude, latitude] = listOf(position).map((value) =>
      typeof value === 'string' ? parseFloat(value) : value,
    );
    if (typeof longitude === 'number' && typeof latitude === 'number' && Number.isFinite(longitude + latitude)) {
      return [longitude, latitude];
    }
    throw new InputError(
      `A line of the map has ${JSON.stringify(position).slice(0, 40)} where a longitude and a latitude belong.`,
    );
  });
}

function ringOf(coordinates: unknown): Position[] {
  const line = lineOf(coordinates);
  return [...line, ...line.slice(0, 1)];
}

/** The routes in a GeoJSON value. A route is a list of lines, which follow each other where a recording was paused. */
function routesOf(value: unknown, depth = 0): Position[][][] {
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return [];
  const { type, coordinates, properties } = value as Record<string, unknown>;
  if (type === 'LineString') return [[lineOf(coordinates)]];
  if (type === 'MultiLineString') return [listOf(coordinates).map(lineOf)];
  if (type === 'Polygon') return listOf(coordinates).map((ring) => [ringOf(ring)]);
  if (type === 'MultiPolygon')
    return listOf(coordinates)
      .flatMap(listOf)
      .map((ring) => [ringOf(ring)]);
  // A KML file's picture on the ground is converted to the polygon of its frame.
  if (Object(properties)['@geometry-type'] === 'groundoverlay') return [];
  return Object.values(value).flatMap((part) => (part === properties ? [] : routesOf(part, depth + 1)));
}

/** The longest loop in a GeoJSON, GPX, KML or TCX file. */
export async function readMap(bytes: Uint8Array, format: Format): Promise<Sketch> {
  const routes = routesOf(await toGeoJson(bytes, format));
  if (routes.some((lines) => lines.some((line) => line.length > 1))) return sketchMap(routes);
  throw new InputError(
    `There is no road in this ${format} file: it has no track, line or polygon. Single points make no loop.`,
  );
}
