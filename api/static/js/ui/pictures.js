// Scaling a photo down, and cutting a card out of it.

const LONG_SIDE = 2560;
const CUTTING_WIDTH = 480;
const QUALITY = 0.9;

/**
 * The photo upright, and no larger than reading needs.
 * @param {File} file
 */
export async function scaledDown(file) {
  const photo = await createImageBitmap(file).catch(() => {
    throw new Error("That file is not a picture that this phone can open.");
  });
  const scale = Math.min(1, LONG_SIDE / Math.max(photo.width, photo.height));
  const scaled = await drawn(photo.width * scale, photo.height * scale, (context) => {
    context.scale(scale, scale);
    context.drawImage(photo, 0, 0);
  });
  photo.close();
  return scaled;
}

/**
 * The address of a straightened picture of each part.
 * @param {Blob} picture
 * @param {number[][][]} parts four corners each, as fractions, clockwise from the part's own top left
 */
export async function cutOut(picture, parts) {
  const photo = await createImageBitmap(picture);
  const cuttings = await Promise.all(parts.map((corners) => cutting(photo, corners)));
  photo.close();
  return cuttings.map((blob) => URL.createObjectURL(blob));
}

/** @param {ImageBitmap} photo @param {number[][]} corners */
function cutting(photo, corners) {
  const [[x, y], right, , below] = corners.map(([x, y]) => [x * photo.width, y * photo.height]);
  const across = [right[0] - x, right[1] - y];
  const down = [below[0] - x, below[1] - y];
  const height = CUTTING_WIDTH * Math.min(2, Math.hypot(...down) / Math.hypot(...across) || 1);
  return drawn(CUTTING_WIDTH, height, (context) => {
    const placed = new DOMMatrix([...across, ...down, x, y]);
    context.setTransform(new DOMMatrix().scale(CUTTING_WIDTH, height).multiply(placed.inverse()));
    context.drawImage(photo, 0, 0);
  });
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(context: CanvasRenderingContext2D) => void} draw
 * @returns {Promise<Blob>}
 */
function drawn(width, height, draw) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(width),
    height: Math.ceil(height),
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "white"; // A JPEG would turn what is transparent black.
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  draw(context);
  return new Promise((resolve, reject) =>
    canvas.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new Error("That picture is too large for this phone."))),
      "image/jpeg",
      QUALITY,
    ),
  );
}
