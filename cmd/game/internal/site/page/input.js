// What Ebitengine's canvas does wrong in a page.

// It swallows every key and the wheel, the browser's own among them.
const isBrowsers = (event) =>
	["F5", "F12"].includes(event.key) || ((event.ctrlKey || event.metaKey) && (event.type === "wheel" || /^[-+=0rl]$/i.test(event.key)));

export function mendCanvas(canvas) {
	for (const type of ["keydown", "wheel"]) addEventListener(type, (event) => isBrowsers(event) && event.stopPropagation(), { capture: true });

	// It never hears of a button that is let go outside it.
	canvas.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && canvas.setPointerCapture(event.pointerId));

	// With only the canvas on the full screen, nothing could be typed. An iPhone has no full screen at all.
	canvas.requestFullscreen = () => document.documentElement.requestFullscreen?.().catch(() => {});
}

// fillPhone needs a tap to have just happened. Where it is not allowed, the page asks to be turned instead.
export async function fillPhone() {
	if (!matchMedia("(pointer: coarse)").matches) return;
	try {
		await document.documentElement.requestFullscreen({ navigationUI: "hide" });
		await screen.orientation.lock("landscape");
	} catch {}
}
