export async function post(path, body) {
  let response;
  try {
    response = await fetch(path, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) });
  } catch {
    throw new Error("The server does not answer.");
  }
  const answer = await response.json().catch(() => ({ reason: `The server failed (${response.status}).` }));
  if (!response.ok) throw new Error(answer.reason);
  return answer;
}
