"""The writes that Redis must make in one step. Entries pass through as bytes: cjson would alter them.

A nudge goes by `pcall`, since Redis undoes nothing when a script fails. Out of memory, Redis refuses all of a
MULTI, but runs a script that only reads, or that deletes before it writes.
"""

CREATE = """
local game, codes = KEYS[1], KEYS[2]
local id, code = ARGV[1], ARGV[2]
if redis.call('EXISTS', game) == 1 or redis.call('HEXISTS', codes, code) == 1 then return 0 end
if redis.call('XLEN', KEYS[3]) ~= tonumber(ARGV[3]) then
  return redis.error_reply('part of the game was lost on its way')
end
redis.call('SET', game, code)
redis.call('HSET', codes, code, id)
for staged = 3, #KEYS, 2 do
  if redis.call('EXISTS', KEYS[staged]) == 1 then
    redis.call('RENAME', KEYS[staged], KEYS[staged + 1])
    redis.call('PERSIST', KEYS[staged + 1])
  end
end
return 1
"""

APPEND = """
local log, receipts, snapshots = KEYS[1], KEYS[2], KEYS[3]
local key, receipt, previous, seq, entry = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]
if ARGV[8] ~= '' and redis.call('HEXISTS', KEYS[4], ARGV[8]) == 0 then return 0 end
local first = redis.call('HGET', receipts, key)
if first then return first end
local last = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
if not last or last[2][2] ~= previous then return 0 end
redis.call('XADD', log, seq .. '-0', 'entry', entry)
redis.call('HSET', receipts, key, receipt)
if #ARGV > 8 then redis.call('HSET', snapshots, unpack(ARGV, 9)) end
redis.pcall('PUBLISH', ARGV[6], ARGV[7])
return 1
"""

DELETE = """
local code = redis.call('GET', KEYS[1])
if not code then return 0 end
redis.call('UNLINK', KEYS[1], unpack(KEYS, 3))
redis.call('HDEL', KEYS[2], code)
redis.pcall('PUBLISH', ARGV[1], ARGV[2])
return 1
"""

PUT = """
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
for field = 1, #ARGV, 2 do redis.call('HSET', KEYS[2], ARGV[field], ARGV[field + 1]) end
return 1
"""

SWAP = """
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
if (redis.call('HGET', KEYS[2], ARGV[1]) or '') ~= ARGV[2] then return 0 end
redis.call('HSET', KEYS[2], ARGV[1], ARGV[3])
return 1
"""

SET_CODE = """
local game, codes, id, code = KEYS[1], KEYS[2], ARGV[1], ARGV[2]
local old = redis.call('GET', game)
if not old or (redis.call('HGET', codes, code) or id) ~= id then return 0 end
redis.call('HDEL', codes, old)
redis.call('SET', game, code)
redis.call('HSET', codes, code, id)
return 1
"""

COUNT = """
if ARGV[1] ~= '0' then
  redis.call('SET', KEYS[1], 0, 'EX', ARGV[2], 'NX')
  redis.call('INCRBY', KEYS[1], ARGV[1])
end
return {tonumber(redis.call('GET', KEYS[1]) or 0), redis.call('PTTL', KEYS[1])}
"""

DUMP = """
local found = {redis.call('GET', KEYS[1]), redis.call('XLEN', KEYS[2])}
for part = 3, #KEYS do found[part] = redis.call('HGETALL', KEYS[part]) end
return found
"""

LENGTHS = """
local lengths = {}
for log = 1, #KEYS do lengths[log] = redis.call('XLEN', KEYS[log]) end
return lengths
"""

PUT_IN_MEMORY = """
redis.set_repl(redis.REPL_NONE)
redis.call('SETRANGE', KEYS[1], ARGV[1], ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
"""

TAKE = """
local body = redis.call('GET', KEYS[1])
redis.call('UNLINK', KEYS[1])
return body
"""
