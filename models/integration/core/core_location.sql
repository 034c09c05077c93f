{% set place = 'feed_id, address_primary, address_secondary, city, state, postal_code, country' %}

with mentions as (
    select {{ place }} from {{ ref('p_person_mention') }}
    union
    select {{ place }} from {{ ref('bv_organizations') }}
    union
    select {{ place }} from {{ ref('p_event') }}
),

places as (
    select
        *,
        {{ corehub.place_key() }} as place_key
    from mentions
    where place_key is not null
    qualify row_number() over (partition by feed_id, place_key order by {{ place }}) = 1
),

spellings as (
    select * from {{ ref('country_spelling') }}
    union all by name
    select * from {{ ref('country_alias') }}
),

countries as (
    select
        {{ corehub.plain('spelling') }} as plain_name,
        min(country_code) as country_code
    from spellings
    group by plain_name
)

select
    places.address_primary as AddressPrimary,
    places.address_secondary as AddressSecondary,
    places.city as City,
    places.state as State,
    places.postal_code as PostalCode,
    places.country as Country,
    countries.country_code as CountryCode,
    places.place_key as NaturalKey,
    places.feed_id::bigint as SourceId
from places
left join countries on {{ corehub.plain('places.country') }} = countries.plain_name
