-- wrk's half of benchmarks/throughput.py. The file holds a path to a line, or a save's body and then a member to a line.

local lines, bases, body = {}, {}, nil
local turn, threads = 0, {}
local TOKEN = string.rep("t", 32)
good = 0

function setup(thread)
  table.insert(threads, thread)
end

function init(arguments)
  for line in io.lines(arguments[1]) do table.insert(lines, line) end
  if lines[1]:sub(1, 1) == "{" then body = table.remove(lines, 1) end
end

function request()
  turn = turn + 1
  local index = turn % #lines + 1
  local headers = { ["Accept-Encoding"] = "gzip, deflate, br, zstd", ["X-Forwarded-For"] = "192.0.2." .. turn % 250 }
  if not body then return wrk.format("GET", (lines[index]:gsub("TURN", os.time() .. turn)), headers) end
  local cookies, owner, first = lines[index]:match("(%S+) (%S+) (%S+)")
  local id = string.format("%08d%012d%012d", index, os.time(), turn)
  local values = { OWNER = owner, ID = id, BASE = bases[index] or first }
  headers["Accept-Encoding"] = nil -- `response` reads the answer, and wrk cannot decompress it.
  headers["Cookie"] = cookies .. "; csrftoken=" .. TOKEN
  headers["X-CSRFToken"] = TOKEN
  headers["Content-Type"] = "application/json"
  return wrk.format("POST", "/sync/", headers, (body:gsub("%$(%u+)", values)))
end

function response(status, _, text)
  if body then
    -- A save that was not taken is answered with a record, and does not match.
    local index, revision = text:match('"(%d%d%d%d%d%d%d%d)%d+": ?{"revision": ?(%d+)}')
    if not index then return end
    bases[tonumber(index)] = revision
  end
  if status == 200 then good = good + 1 end
end

function done(summary)
  print(summary.requests, threads[1]:get("good"), summary.duration)
end
