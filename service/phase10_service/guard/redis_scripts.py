"""The Lua scripts of the Redis store, each of which Redis runs as one step.

Every script is given one key. The others that it uses are on the same node, which Redis allows a
script without a shebang. Before its own arguments comes one for `_START`: the key of the primary's
list of replicas.
"""

PREFIX = "phase10:1:"
CHANNEL = f"{PREFIX}changes"
# A job is this field of its entry, followed by its kind. It holds: due time, tries, lease.
JOB_FIELD = "job:"
LOST, FULL = -1, -2
# The error of a primary that may have been replaced. The fields of `Missing` follow.
IN_DOUBT = "INDOUBT"

# The list of replicas, for `redis_failover`, is a hash from "replication-id host port" to when that
# one was first missed, or 0. The id keeps a promoted replica from taking the list for its own.
# Redis reckons a replica's lag from two clocks, so it can be -1 as a second turns.
#
# `check_primary` writes nothing, but a demoted primary refuses it. It also lets a script go on past
# maxmemory, where Redis looks only at the first write. INFO may be closed to this user.
_START = f"""
local key, list, time = KEYS[1], table.remove(ARGV, 1), redis.call('TIME')
local function check_primary() redis.call('HDEL', key, '') end
local function info(section)
  local text = redis.pcall('INFO', section)
  return type(text) == 'string' and text or ''
end

local replicas, replication = 0, info('replication')
if string.find(replication, 'role:master.*repl_backlog_active:1') then
  local id, answers, known = string.match(replication, 'master_replid:(%x+)'), {{}}, {{}}
  local function note(replica, since) check_primary() redis.pcall('HSET', list, replica, since) end
  local stored = redis.pcall('HGETALL', list)
  for at = 1, #stored, 2 do known[stored[at]] = stored[at + 1] end
  local pattern = 'ip=([^,]+),port=(%d+),state=([%w_]+),offset=%d+,lag=(%-?%d+)'
  for host, port, state, lag in string.gmatch(replication, pattern) do
    local replica = id .. ' ' .. host .. ' ' .. port
    answers[replica] = state == 'online' and tonumber(lag) <= 3
    if answers[replica] then
      replicas = replicas + 1
      if known[replica] ~= '0' then note(replica, 0) end
    end
  end
  for replica, since in pairs(known) do
    if answers[replica] == false or string.sub(replica, 1, #id) ~= id then
      redis.pcall('HDEL', list, replica)
    elseif answers[replica] == nil then
      if since == '0' then since = time[1] note(replica, since) end
      return redis.error_reply('{IN_DOUBT} ' .. replica .. ' ' .. time[1] - since)
    end
  end
end
"""

# New entries stop early, so that running games have memory to grow in. Where Redis would evict,
# they stop earlier, and near the end so do the games: one that waits is better than one lost.
_SPACE = """
local function has_space(is_new)
  local memory = info('memory')
  local most = tonumber(string.match(memory, 'maxmemory:(%d+)') or 0)
  if most == 0 then return true end
  local used = string.match(memory, 'used_memory:(%d+)') / most
  if string.find(memory, 'maxmemory_policy:noeviction') then return not is_new or used <= 0.9 end
  return used <= (is_new and 0.7 or 0.95)
end
"""

# PEXPIRETIME needs Redis 7.
_EXPIRES = """
local expires = math.floor(time[1] + time[2] / 1e6 + redis.call('PTTL', key) / 1e3 + 0.5)
"""

# Two sorted sets of names, for each kind and tag: by when to claim, and by since when it is owed.
_JOBS = f"""
local function sets(kind)
  local rest = kind .. string.sub(key, -4)
  return '{PREFIX}due:' .. rest, '{PREFIX}since:' .. rest, '{JOB_FIELD}' .. kind
end
local function remove_job(name, kind)
  local due, since, field = sets(kind)
  redis.call('ZREM', due, name)
  redis.call('ZREM', since, name)
  redis.call('HDEL', '{PREFIX}' .. name, field)
end
"""

CHECK = f"{_START}\ncheck_primary()"

# ARGV: the fields, or none for all. It returns them, and when the entry expires.
READ = f"""{_START}{_EXPIRES}
check_primary()
if #ARGV == 0 then return {{redis.call('HGETALL', key), expires}} end
return {{redis.call('HMGET', key, unpack(ARGV)), expires}}
"""

# ARGV: the entry's name, the version replaced, the new version, the token, when it expires, the
# number of jobs, the kind and time of each, and the name and value of each part. It returns the
# number of replicas to wait for.
COMMIT = f"""{_START}{_EXPIRES}{_JOBS}{_SPACE}
local name, replaces, version, token, parts_at = ARGV[1], ARGV[2], ARGV[3], ARGV[4], 7 + 2 * ARGV[6]
if (redis.call('HGET', key, 'version') or '') ~= replaces then
  check_primary()
  return {LOST}
end
if not has_space(replaces == '') then return {FULL} end
if replaces ~= '' then check_primary() end
redis.call('HSET', key, 'version', version, 'token', token, unpack(ARGV, parts_at))
redis.call('EXPIREAT', key, math.max(ARGV[5], expires))
for at = 7, parts_at - 1, 2 do
  local kind, due_ms = ARGV[at], ARGV[at + 1]
  local due, since, field = sets(kind)
  if due_ms == '0' then
    remove_job(name, kind)
  else
    local is_first = redis.call('HSET', key, field, due_ms .. ' 0 ') == 1
    if is_first then redis.call('ZADD', since, due_ms, name) end
    redis.call('ZADD', due, due_ms, name)
  end
end
if replicas > 0 then redis.call('HSET', key, 'unconfirmed', replicas) end
redis.pcall('PUBLISH', '{CHANNEL}', name .. ' ' .. version)
return replicas
"""

# WAIT covers only its own connection's writes, so this makes one that changes nothing.
TOUCH = f"""{_START}
local life = redis.call('PTTL', key)
if life > 0 then redis.call('PEXPIRE', key, life) end
return {{redis.call('HGET', key, 'version') or '', replicas}}
"""

# ARGV: the version that the replicas have.
UNMARK = f"""{_START}
if redis.call('HGET', key, 'version') == ARGV[1] then redis.call('HDEL', key, 'unconfirmed') end
"""

# ARGV: the amount, and the seconds that a new counter lasts. It returns the value and its life.
COUNT = f"""{_START}{_SPACE}
check_primary()
local amount, value = tonumber(ARGV[1]), tonumber(redis.call('HGET', key, 'count') or 0)
if amount > 0 and not has_space(true) then return {FULL} end
if amount > 0 or (amount < 0 and value > 0) then
  value = redis.call('HINCRBY', key, 'count', amount)
  if redis.call('PTTL', key) < 0 then redis.call('EXPIRE', key, ARGV[2]) end
end
return {{value, math.max(0, redis.call('PTTL', key))}}
"""

# The key is any with the tag. ARGV: the kind, the time, the lease's end, the lease, and how many.
CLAIM = f"""{_START}{_JOBS}
check_primary()
local kind, jobs = ARGV[1], {{}}
local due, since, field = sets(kind)
for _, name in ipairs(redis.call('ZRANGEBYSCORE', due, '-inf', ARGV[2], 'LIMIT', 0, ARGV[5])) do
  local job = redis.call('HGET', '{PREFIX}' .. name, field)
  if job then
    local due_ms, tries = string.match(job, '(%S+) (%d+)')
    redis.call('HSET', '{PREFIX}' .. name, field, due_ms .. ' ' .. tries + 1 .. ' ' .. ARGV[4])
    redis.call('ZADD', due, ARGV[3], name)
    table.insert(jobs, {{name, due_ms, redis.call('ZSCORE', since, name) or due_ms, tries + 1}})
  else
    remove_job(name, kind)
  end
end
return jobs
"""

# ARGV: the entry's name, the kind, the lease, and when to claim it again, or 0.
SETTLE = f"""{_START}{_JOBS}
check_primary()
local name, kind = ARGV[1], ARGV[2]
local due, _, field = sets(kind)
local job = redis.call('HGET', key, field)
if job and string.match(job, '%S*$') ~= ARGV[3] then return end
if job and ARGV[4] ~= '0' then
  redis.call('ZADD', due, ARGV[4], name)
else
  remove_job(name, kind)
end
"""
