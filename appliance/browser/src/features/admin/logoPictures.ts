import { t } from "../../words/words";

/** Turns any picture that the browser can show into two small PNG files. Only their pixels leave the page. */

const MAX_FILE_MB = 30;
const LOGO = { width: 512, height: 192 };
const ICON_SIDE = 256;
// Home screens round an icon's corners off.
const ICON_FILL = 0.8;
const DARK = "#1e2624";

const UNREADABLE = t("This browser cannot open that file as a picture. Choose a PNG, JPEG or SVG file.");

export async function logoPictures(file: File): Promise<{ logo: string; icon: string }> {
  if (file.size > MAX_FILE_MB * 1e6)
    throw new Error(t("That file is over {most, number} MB. Choose a smaller one.", { most: MAX_FILE_MB }));
  try {
    const image = await open(file);
    const logo = fitted(image, LOGO.width, LOGO.height);
    const small = fitted(image, ICON_SIDE * ICON_FILL, ICON_SIDE * ICON_FILL);
    const backdrop = isLostOnWhite(logo) ? DARK : "#fff";
    return {
      logo: centred(logo, logo.width, logo.height, backdrop),
      icon: centred(small, ICON_SIDE, ICON_SIDE, backdrop),
    };
  } catch {
    throw new Error(UNREADABLE);
  }
}

async function open(file: Blob): Promise<HTMLImageElement> {
  const image = await imageOf(file);
  return image.naturalWidth && image.naturalHeight ? image : imageOf(withSize(await file.text()));
}

/** By a data: address, as the Content-Security-Policy allows no blob: pictures. */
function imageOf(file: Blob): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    const image = new Image();
    reader.onload = () => image.setAttribute("src", String(reader.result));
    image.onload = () => resolve(image);
    reader.onerror = reject;
    image.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/** Firefox does not draw an SVG file that has only a viewBox. */
function withSize(text: string): Blob {
  const type = "image/svg+xml";
  const svg = new DOMParser().parseFromString(text, type).documentElement;
  const [, , width = "512", height = "512"] = (svg.getAttribute("viewBox") ?? "").trim().split(/[\s,]+/);
  svg.setAttribute("width", width);
  svg.setAttribute("height", height);
  return new Blob([new XMLSerializer().serializeToString(svg)], { type });
}

function blank(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("There is no memory for a canvas.");
  return context;
}

/** In halving steps, as one long step leaves edges jagged. */
function fitted(image: HTMLImageElement, maxWidth: number, maxHeight: number): HTMLCanvasElement {
  const scale = Math.min(maxWidth / image.naturalWidth, maxHeight / image.naturalHeight);
  const drawn = (source: CanvasImageSource, times: number) => {
    const side = (natural: number) => Math.max(1, Math.round(natural * scale)) * times;
    const context = blank(side(image.naturalWidth), side(image.naturalHeight));
    context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height);
    return context.canvas;
  };
  return drawn(drawn(drawn(image, 4), 2), 1);
}

/** A white logo on nothing, made for a dark page. */
function isLostOnWhite(picture: HTMLCanvasElement): boolean {
  const context = blank(picture.width, picture.height);
  context.drawImage(picture, 0, 0);
  const { data } = context.getImageData(0, 0, picture.width, picture.height);
  let solid = 0;
  let pale = 0;
  for (let start = 0; start < data.length; start += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(start, start + 4);
    if (alpha < 128) continue;
    solid += 1;
    if (Math.min(red, green, blue) > 220) pale += 1;
  }
  return pale > 0.9 * solid && solid < 0.7 * picture.width * picture.height;
}

/** As a PNG file in base64. */
function centred(picture: HTMLCanvasElement, width: number, height: number, backdrop: string): string {
  const context = blank(width, height);
  context.fillStyle = backdrop;
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, (width - picture.width) >> 1, (height - picture.height) >> 1);
  return context.canvas.toDataURL("image/png").replace(/^[^,]*,/, "");
}
