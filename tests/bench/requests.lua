-- A wrk script: posts the bodies given as arguments in turn, and ends with one line of JSON.
local requests, sent = {}, 0

function init(paths)
   for i, path in ipairs(paths) do
      local file = assert(io.open(path, "rb"))
      requests[i] = wrk.format("POST", nil, nil, file:read("*a"))
      file:close()
   end
end

function request()
   sent = sent + 1
   return requests[sent % #requests + 1]
end

function done(summary, latency)
   local errors = 0
   for _, count in pairs(summary.errors) do
      errors = errors + count
   end
   print(string.format('{"rate": %f, "errors": %d, "milliseconds": [%f, %f, %f]}',
      summary.requests / summary.duration * 1e6, errors,
      latency:percentile(50) / 1e3, latency:percentile(90) / 1e3, latency:percentile(99) / 1e3))
end
