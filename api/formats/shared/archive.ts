import { posix } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { MAX_FILE_BYTES } from './reading.ts';
import { BadEntry, type Reason } from './reasons.ts';

const MAX_UNPACKED_BYTES = 4 * MAX_FILE_BYTES;
const MAX_DEPTH = 64;
const CHUNK_LENGTH = 256 * 1024;

export type Attributes = Partial<Record<string, string>>;

/** Element and attribute names come without their namespace prefix. */
export interface Visitor {
  open?: (name: string, attributes: Attributes) => void;
  /** `text` is what the element holds after its last child. */
  close?: (name: string, text: string) => void;
}

export interface Link {
  type: string;
  path: string;
}

interface Refusals {
  damaged: Reason;
  tooBig: (limit: number) => Reason;
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The parts of an XLSX or DOCX file. What it cannot read, it refuses with a BadEntry. */
export class Archive {
  private readonly parts: Map<string, Uint8Array>;
  private readonly refusals: Refusals;
  private spent = 0;

  constructor(bytes: Buffer, refusals: Refusals) {
    this.refusals = refusals;
    try {
      // Each part gets a buffer of its declared size and no more, so a false size gains nothing.
      const parts = unzipSync(bytes, {
        filter: ({ size, originalSize }) => {
          this.spend(Math.max(size, originalSize));
          return true;
        },
      });
      this.parts = new Map(
        Object.entries(parts).map(([path, part]) => [path.replaceAll('\\', '/').toLowerCase(), part]),
      );
      this.spent = 0;
    } catch (error) {
      throw error instanceof BadEntry ? error : new BadEntry(this.refusals.damaged);
    }
  }

  /** Counts what is read as well as what is unpacked: a small file can point at one part or text many times. */
  spend(bytes: number): void {
    this.spent += bytes;
    if (this.spent > MAX_UNPACKED_BYTES) throw new BadEntry(this.refusals.tooBig(MAX_UNPACKED_BYTES));
  }

  bytes(path: string): Buffer | undefined {
    const part = this.parts.get(path.toLowerCase());
    this.spend(part?.length ?? 0);
    return part && Buffer.from(part.buffer, part.byteOffset, part.length);
  }

  /** Streams a part, if it exists, and lets the server answer others meanwhile. */
  async visit(path: string | undefined, { open, close }: Visitor): Promise<void> {
    const xml = (path && this.bytes(path)?.toString()) || '';
    const { damaged } = this.refusals;
    let depth = 0;
    let text = '';
    const parser = new Parser(
      {
        onopentag(name, attributes): void {
          if (++depth > MAX_DEPTH) throw new BadEntry(damaged);
          text = '';
          for (const key in attributes) attributes[local(key)] ??= attributes[key] ?? '';
          open?.(local(name), attributes);
        },
        ontext: (more): void => void (text += more),
        onclosetag(name): void {
          depth--;
          close?.(local(name), text);
        },
      },
      { xmlMode: true },
    );
    for (let at = 0; at < xml.length; at += CHUNK_LENGTH) {
      parser.write(xml.slice(at, at + CHUNK_LENGTH));
      await breathe();
    }
    if (depth > 0) throw new BadEntry(damaged);
  }

  /** The parts that a part refers to, by id. */
  async links(path: string): Promise<Map<string, Link>> {
    const { dir, base } = posix.parse(path);
    const links = new Map<string, Link>();
    await this.visit(posix.join(dir, '_rels', `${base}.rels`), {
      open(_, { Id, Type = '', Target }) {
        if (Id && Target)
          links.set(Id, { type: posix.basename(Type), path: posix.resolve('/', dir, Target).slice(1) });
      },
    });
    return links;
  }
}

export const linkTo = (links: Map<string, Link>, type: string): string | undefined =>
  [...links.values()].find((link) => link.type === type)?.path;
