select * from {{ ref('p_slate_application') }}
