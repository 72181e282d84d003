import { posix } from 'node:path';
import { isMarkdown } from '../util/paths.js';

const setOf = (...groups: string[]) => new Set(groups.flatMap((group) => group.split(' ')));

const SCRIPTS = setOf(
  'sh bash zsh ksh fish command ps1 psm1 bat cmd vbs applescript',
  'py pyw js mjs cjs ts mts cts rb pl php lua r',
);
const MEDIA = setOf(
  'png apng jpg jpeg jxl gif webp avif heic heif ico icns bmp tif tiff psd exr hdr',
  'mp3 mp4 m4a m4v mov avi mkv wav ogg opus flac aac webm',
  'otf ttf ttc woff woff2 eot',
);
const OTHER_BINARIES = setOf(
  'pdf doc docx xls xlsx xlsm ppt pptx potx odt ods odp epub sketch fig',
  'zip gz tgz bz2 xz zst 7z rar tar jar whl dmg',
  'pyc class wasm so dylib dll exe node',
  'parquet sqlite npy npz pkl pt onnx safetensors gguf h5 glb fbx blend',
);

/** What a file's name says it is. `unnamed` has no extension, so only its first line can tell. */
export type FileKind = 'markdown' | 'script' | 'binary' | 'unnamed' | 'other';

export function extensionOf(path: string): string {
  return posix.extname(path).slice(1).toLowerCase();
}

export function fileKindOf(path: string): FileKind {
  const extension = extensionOf(path);
  if (isMarkdown(path)) return 'markdown';
  if (SCRIPTS.has(extension)) return 'script';
  if (MEDIA.has(extension) || OTHER_BINARIES.has(extension)) return 'binary';
  return extension ? 'other' : 'unnamed';
}

/** Whether a file is a picture, a sound, a video or a font, which nothing runs. */
export function isMedia(path: string): boolean {
  return MEDIA.has(extensionOf(path));
}

/** A minified file is a copy of someone else's library, such as a page's template loads. */
export function isMinified(path: string): boolean {
  return /[.-]min\.[cm]?js$/i.test(path);
}
