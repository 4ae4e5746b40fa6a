import { SourceMap, type SourceMapPayload } from 'node:module';
import { text } from 'node:stream/consumers';
import type { DevEnvironment, Plugin } from 'vite';
import { firstPlace, framesOf, type StackFrame } from '../stack.ts';

/** Answers the page's `placeOf`: a browser's stack trace holds URLs, and lines of the compiled code. */
export function faultPlaces(): Plugin {
  return {
    name: 'arcade:fault-places',
    configureServer({ middlewares, environments }) {
      middlewares.use('/@place', async (request, response) => {
        const frames = framesOf(await text(request).catch(() => ''));
        const inSources = await Promise.all(frames.map((frame) => inSource(frame, environments.client)));
        response.end(firstPlace(inSources) ?? '');
      });
    },
  };
}

async function inSource(frame: StackFrame, { moduleGraph }: DevEnvironment): Promise<StackFrame> {
  const url = /^http:\/\/[^/]+(.*)/.exec(frame.source)?.[1];
  const module = url ? await moduleGraph.getModuleByUrl(decodeURI(url)).catch(() => undefined) : undefined;
  if (!module?.file) return frame;
  const map = module.transformResult?.map;
  const origin = map?.mappings && new SourceMap(map as SourceMapPayload).findOrigin(frame.line, frame.column);
  return { ...frame, source: module.file, line: origin && 'lineNumber' in origin ? origin.lineNumber : frame.line };
}
