// A seat's socket, opened again whenever it drops.

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 3000;

// `address` is asked for anew each time. Gives the function that sends.
export function connect(address, onMessage, onTrouble) {
  let socket;
  let wait = FIRST_WAIT_MS;
  let isFinal = false;

  function open() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${address()}`);
    socket.addEventListener("message", ({ data }) => {
      const message = JSON.parse(data);
      wait = FIRST_WAIT_MS;
      isFinal = message.type === "closed";
      onTrouble(isFinal ? message.reason : "");
      onMessage(message);
    });
    socket.addEventListener("close", () => {
      if (isFinal) return;
      onTrouble("The connection is lost. Trying again…");
      setTimeout(open, wait);
      wait = Math.min(wait * 2, LONGEST_WAIT_MS);
    });
  }

  open();
  return (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
}
