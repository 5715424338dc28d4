import { Agent, request, type OutgoingHttpHeaders } from 'node:http'
import { gunzipSync } from 'node:zlib'

const agent = new Agent({ keepAlive: true })

/**
 * The text of a successful reply, asked for as a browser asks. `fetch` costs more than a bare server
 * does, and would flatter every ratio.
 */
export function ask(
  url: string,
  headers: OutgoingHttpHeaders = {},
  body?: string,
): Promise<string> {
  const options = {
    agent,
    method: body ? 'POST' : 'GET',
    headers: { 'Accept-Encoding': 'gzip', ...headers },
  }
  return new Promise((resolve, reject) => {
    const sent = request(url, options, (response) => {
      const chunks: Buffer[] = []
      response.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject)
      response.on('end', () => {
        const bytes = Buffer.concat(chunks)
        const text = String(response.headers['content-encoding'] ? gunzipSync(bytes) : bytes)
        if (response.statusCode === 200) resolve(text)
        else reject(new Error(`Answered ${response.statusCode}: ${text}`))
      })
    })
    sent.on('error', (error) => {
      // The server closes a connection that sat idle while the benchmark was busy preparing.
      if (sent.reusedSocket) resolve(ask(url, headers, body))
      else reject(error)
    })
    sent.end(body)
  })
}
