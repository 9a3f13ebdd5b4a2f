// The list of the host's matches. The address remembers which was chosen, so a reload goes back to it.

const list = document.getElementById("rooms");
let known = [], picked = false;
list.addEventListener("change", () => (picked = true));

const isFull = (room) => room.players >= room.seats;
const remembered = () => known[Number(location.hash.slice(1)) - 1];

// chosen is the guest's own choice, or else the room that they were in, or else the first that has a seat.
export function chosen() {
	if (picked) return known[[...list.querySelectorAll("input")].findIndex((input) => input.checked)];
	return remembered() ?? known.find((room) => !isFull(room)) ?? known[0];
}

// Names come from players, so they are only ever set as text.
export function showRooms(rooms = known) {
	known = rooms;
	rooms.forEach((room, i) => {
		if (!list.children[i]) list.append(document.getElementById("room").content.cloneNode(true));
		const row = list.children[i];
		row.querySelector("b").textContent = room.name;
		row.querySelector("small").textContent = [room.level, room.mode, ...(room.locked ? ["Password"] : [])].join(" · ");
		row.querySelector("output").textContent = `${isFull(room) ? "Full: " : ""}${room.players} / ${room.seats}`;
		row.querySelector("input").checked = room === chosen();
	});
}

export const severalRooms = () => known.length > 1;

// leaveFullRoom makes the list offer another.
export function leaveFullRoom() {
	picked = false;
	if (isFull(chosen())) history.replaceState(null, "", location.pathname + location.search);
	showRooms();
}

// enterRoom returns the URL of the chosen room's socket.
export function enterRoom() {
	const room = chosen(), socket = new URL(room.socket, location);
	if (severalRooms()) history.replaceState(null, "", `#${known.indexOf(room) + 1}`);
	socket.protocol = socket.protocol.replace("http", "ws");
	return socket.href;
}
