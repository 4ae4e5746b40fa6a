import type { Document, Element } from '@xmldom/xmldom';

const INHERITED = [
  'fill',
  'fill-opacity',
  'fill-rule',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'visibility',
] as const;
const OWN = ['display', 'opacity', 'transform', 'vector-effect'] as const;

/** The properties that decide whether and how a shape is drawn. */
export type Style = Partial<Record<(typeof INHERITED)[number] | (typeof OWN)[number], string>>;

/** The declarations for each selector of a tag, a class or an id. Of a longer selector, the last part counts. */
export type Sheet = Map<string, Style>;

function parseDeclarations(text: string): Style {
  const pairs = text.split(';').map((declaration) =>
    declaration
      .replace('!important', '')
      .split(':')
      .map((part) => part.trim()),
  );
  return Object.fromEntries(
    pairs.filter(([name, value]) => value && [...INHERITED, ...OWN].some((each) => each === name)),
  );
}

export function sheetOf(document: Document): Sheet {
  const sheet: Sheet = new Map();
  const text = Array.from(document.getElementsByTagNameNS('*', 'style'), (element) => element.textContent).join('');
  for (const rule of text.replace(/\/\*.*?(\*\/|$)/gs, '').split('}')) {
    const [selectors, declarations] = rule.split('{').slice(-2);
    const style = parseDeclarations(declarations ?? '');
    for (const selector of selectors.split(',')) {
      const key =
        selector
          .trim()
          .split(/[\s>]|(?=[.#])/)
          .at(-1) ?? '';
      sheet.set(key, { ...sheet.get(key), ...style });
    }
  }
  return sheet;
}

/** An element's style, from what it inherits, its attributes, the sheet and its `style`, each over the one before. */
export function styleOf(element: Element, parent: Style, sheet: Sheet): Style {
  const classes = (element.getAttribute('class') ?? '').split(/\s+/).map((name) => `.${name}`);
  const selectors = ['*', element.localName ?? '', ...classes, `#${element.getAttribute('id')}`];
  const layers = [
    parseDeclarations(element.getAttribute('style') ?? ''),
    ...selectors.reverse().flatMap((each) => sheet.get(each) ?? []),
  ];
  const own = (name: keyof Style) => layers.find((layer) => layer[name])?.[name] ?? element.getAttribute(name)?.trim();
  const style: Style = {};
  for (const name of OWN) style[name] = own(name);
  for (const name of INHERITED) {
    const value = own(name);
    style[name] = value && value !== 'inherit' ? value : parent[name];
  }
  return style;
}

/** Whether a fill or a stroke shows. */
export const isPainted = (paint: string, opacity = '1') =>
  paint !== 'none' && paint !== 'transparent' && parseFloat(opacity) !== 0;
