select name from indexes.traceable
order by name not like 'Core.%', lower(name)
