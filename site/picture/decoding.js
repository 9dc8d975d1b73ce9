// A picture file to pixels, upright and small enough to read. All of it happens on the device.

/**
 * @typedef {object} PictureSettings
 * @property {number} largestFile
 * @property {string} fileTooLarge
 * @property {number} mostPixels
 * @property {string} tooManyPixels
 * @property {string} damaged
 * @property {number} readPixels
 */

/**
 * By its first bytes, since a name or a type may be missing or wrong.
 * @param {Blob} file
 */
async function isPictureFile(file) {
  const start = await file
    .slice(0, 12)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP)/s.test(String.fromCharCode(...new Uint8Array(start)));
}

/**
 * @param {Blob} file
 * @param {PictureSettings} settings
 * @returns {Promise<CanvasRenderingContext2D | string>} The picture, or why it is refused.
 */
async function decodePicture(file, settings) {
  if (file.size > settings.largestFile) return settings.fileTooLarge;
  // An image knows its size once it has loaded, and is decoded only when it is drawn.
  const image = new Image();
  const hasLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(image.src);
  const pixels = image.naturalWidth * image.naturalHeight;
  if (pixels > settings.mostPixels) return settings.tooManyPixels;
  const canvas = document.createElement("canvas");
  const scale = Math.min(1, Math.sqrt(settings.readPixels / pixels));
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!hasLoaded || !context) return settings.damaged;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}
