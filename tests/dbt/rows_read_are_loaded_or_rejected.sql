select diffusion_id_seq
from {{ ref('diffusion_crt') }}
where rows_read <> rows_loaded + rows_rejected
